import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import { toGo } from '../../bingo/lines.ts';
import { addWins, announceResult } from '../../bingo/seating.ts';
import type { Card } from '../cards.ts';
import type { Board, ChallengeBingo, Result } from '../state.ts';
import { calledOn, countedOn, hasCaller } from './boards.ts';

export function prizesFor(game: ChallengeBingo, pattern = game.pattern): Result[] {
  return game.prizes.filter((prize) => prize.pattern === pattern);
}

/** Who has won this pattern already, and so leaves the next place to the others. */
function placedIds(game: ChallengeBingo): Set<PlayerId> {
  return new Set(prizesFor(game).flatMap(({ winnerIds }) => winnerIds));
}

export function contenders(game: ChallengeBingo): Board[] {
  const placed = placedIds(game);
  return game.boards.filter(
    ({ playerId, hasLeft }) => !hasLeft && (placed.size === 0 || !placed.has(playerId)),
  );
}

/** How many calls it took for these squares of a card to make the pattern, or Infinity if they do not. */
export function winningCall(game: ChallengeBingo, card: Card, squares?: readonly boolean[]): number {
  const held = card.map((index) => index === null);
  for (const [order, index] of game.calls.entries()) {
    const square = card.indexOf(index);
    if (square < 0 || squares?.[square] === false) continue;
    held[square] = true;
    if (toGo(held, game.pattern) === 0) return order + 1;
  }
  return Infinity;
}

/** Whose boards this call completed, marked or not: the room cannot tell a slow thumb from a slow connection. */
export function completedBy(game: ChallengeBingo, call: number): PlayerId[] {
  const { pattern } = game;
  const [before, after] = [new Set(game.calls.slice(0, call - 1)), new Set(game.calls.slice(0, call))];
  const wins = (card: Card, calls: Set<number>): boolean => toGo(calledOn(card, calls), pattern) === 0;
  return contenders(game)
    .filter(({ card }) => wins(card, after) && !wins(card, before))
    .map(({ playerId }) => playerId);
}

export function finish(game: ChallengeBingo, won: Partial<Result>, context: GameContext): void {
  const blank = { winnerIds: [], cards: [], isComplete: true, winningSquare: null, call: null };
  const result: Result = { pattern: game.pattern, ...blank, ...won };
  game.stage = 'between';
  game.result = result;
  game.shownFrom = 0;
  game.checked = null;
  addWins(game, result.winnerIds, 1);
  const isOutright = result.winnerIds.length + result.cards.length === 1;
  announceResult(result.winnerIds, isOutright ? 'winner' : 'draw', context);
}

/** Gives the prize, if any of these boards has just been found to make the pattern. */
export function settle(
  game: ChallengeBingo,
  boards: readonly Board[],
  context: GameContext,
  winningSquare: number | null = null,
): void {
  const complete = boards.filter((board) => board.toGo === 0 && !placedIds(game).has(board.playerId));
  if (complete.length === 0) return;
  if (!hasCaller(game)) {
    finish(game, { winnerIds: complete.map(({ playerId }) => playerId), winningSquare }, context);
    return;
  }
  const calls = complete.map((board) => winningCall(game, board.card, countedOn(game, board)));
  const call = Math.min(...calls);
  const first = complete.filter((_, index) => calls[index] === call).map(({ playerId }) => playerId);
  finish(game, { winnerIds: [...new Set([...first, ...completedBy(game, call)])], call }, context);
}

/** A board that was complete even sooner, but whose marks were slow, joins a called win. */
export function shareLate(game: ChallengeBingo, board: Board, context: GameContext): void {
  const { result } = game;
  const id = board.playerId;
  if (!result?.call || board.toGo > 0 || board.tooLateFor === game.prizes.length) return;
  if (result.winnerIds.includes(id) || placedIds(game).has(id)) return;
  if (winningCall(game, board.card, countedOn(game, board)) > result.call) return;
  result.winnerIds.push(id);
  addWins(game, [id], 1);
  context.log(fact('bingo.sharedWin', id));
}
