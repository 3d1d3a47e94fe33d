import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import type { Arrival } from '../../../rules/game.ts';
import { isParty, refuseUnseated, sitDown, standUp } from '../../bingo/seating.ts';
import type { ChallengeBingo } from '../state.ts';
import { boardOf, dealCards, recount } from './boards.ts';
import { settle } from './prizes.ts';

/** During a round, gives whoever has just sat down a board: the one they left, or else a new one. */
export function dealIn(game: ChallengeBingo, ids: readonly PlayerId[], context: GameContext): void {
  if (game.stage === 'lobby') return;
  dealCards(
    game,
    ids.filter((id) => !boardOf(game, id)),
    context,
  );
  for (const id of ids) {
    const board = boardOf(game, id);
    if (!board?.hasLeft) continue;
    delete board.hasLeft;
    recount(game, board);
    if (game.stage === 'playing') settle(game, [board], context);
  }
}

export function join(game: ChallengeBingo, arrival: Arrival, context: GameContext): void {
  const { id } = arrival;
  if (game.sittingOut.includes(id)) return;
  const firstNew = game.seated.length;
  // A table keeps the seat of someone who left by mistake.
  if (boardOf(game, id)?.hasLeft && !isParty(game)) game.seated.push(id);
  sitDown(game, arrival, context);
  dealIn(game, game.seated.slice(firstNew), context);
}

export function leave(
  game: ChallengeBingo,
  id: PlayerId,
  reason: 'voluntary' | 'kicked',
  context: GameContext,
): void {
  const board = boardOf(game, id);
  if (board) board.hasLeft = true;
  game.sittingOut = game.sittingOut.filter((other) => other !== id);
  const firstNew = game.seated.length - Number(game.seated.includes(id));
  standUp(game, id, reason, context);
  dealIn(game, game.seated.slice(firstNew), context);
}

export function sitOut(game: ChallengeBingo, id: PlayerId, sitsOut: boolean, context: GameContext): void {
  if (!context.people[id]?.name) refuseUnseated();
  if (sitsOut) {
    leave(game, id, 'voluntary', context);
    game.sittingOut.push(id);
  } else {
    game.sittingOut = game.sittingOut.filter((other) => other !== id);
    join(game, { id, willWait: true, acceptsStakes: false }, context);
  }
}
