import { refuse, Refusal } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import { expectStage, isParty, refuseUnseated } from '../../bingo/seating.ts';
import type { ChallengeBingo } from '../state.ts';
import { boardOf, recount, setMark, textOf } from './boards.ts';
import { settle, shareLate } from './prizes.ts';

export function mark(
  game: ChallengeBingo,
  { id, square, isMarked }: { id: PlayerId; square: number; isMarked: boolean },
  context: GameContext,
): void {
  const { result } = game;
  if (!result) expectStage(game, 'playing');
  else if (result.call === null) {
    throw new Refusal({ code: 'ROUND_LOCKED', reason: fact('challenge-bingo.roundLocked'), resumable: true });
  }
  const board = boardOf(game, id) ?? refuseUnseated();
  if (board.hasLeft) refuseUnseated();
  const index = board.card[square];
  if (index === undefined) refuse('INVALID_PAYLOAD', fact('challenge-bingo.noSuchSquare', board.card.length));
  if (index === null) return;

  setMark(board, square, isMarked);
  if (isParty(game) && isMarked) board.latest = { square, at: ++game.marksMade };
  else if (board.latest?.square === square) delete board.latest;
  recount(game, board);
  const text = textOf(game, index);
  context.log(fact(isMarked ? 'challenge-bingo.marked' : 'challenge-bingo.unmarked', id, text, game.pack));
  if (result) shareLate(game, board, context);
  else settle(game, [board], context, square);
}
