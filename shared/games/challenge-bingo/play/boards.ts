import type { PlayerId } from '../../../protocol/view.ts';
import { randomBelow } from '../../../random.ts';
import type { GameContext } from '../../../rules/context.ts';
import { startingMarks, toGo } from '../../bingo/lines.ts';
import { isParty } from '../../bingo/seating.ts';
import { ballTexts, cardSet, newSeed, type Card, type CardSet } from '../cards.ts';
import { dealBoards } from '../deal.ts';
import type { Board, ChallengeBingo } from '../state.ts';
import { shapeOf } from '../ways.ts';

const BALLS = ballTexts();

export function boardOf(game: ChallengeBingo, id: PlayerId): Board | undefined {
  const index = game.boardIndexes[id];
  return index === undefined ? undefined : game.boards[index];
}

function addBoard(game: ChallengeBingo, playerId: PlayerId, card: Card): void {
  const board: Board = { playerId, card, marks: 0, toGo: toGoAtFirst(game) };
  if (game.result?.call) board.tooLateFor = game.prizes.length;
  game.boardIndexes[playerId] = game.boards.push(board) - 1;
}

export function hasCaller(game: ChallengeBingo): boolean {
  return game.ways.caller !== 'none';
}

export function listLength(game: ChallengeBingo): number {
  return game.ways.balls ? BALLS.length : game.list.length;
}

/** The free centre has no text. */
export function textOf(game: ChallengeBingo, index: number | null = null): string {
  if (index === null) return '';
  return (game.ways.balls ? BALLS[index] : game.list[index]?.text) ?? '';
}

export function markedOn({ card, marks }: Board): boolean[] {
  return card.map((index, square) => index === null || (marks & (1 << square)) !== 0);
}

export function setMark(board: Board, square: number, isMarked: boolean): void {
  board.marks = isMarked ? board.marks | (1 << square) : board.marks & ~(1 << square);
}

export function calledOn(card: Card, calls: ReadonlySet<number>): boolean[] {
  return card.map((index) => index === null || calls.has(index));
}

/** The marks that count: with a caller, only those on called squares. */
export function countedOn(game: ChallengeBingo, board: Board, calls?: Set<number>): boolean[] {
  const marked = markedOn(board);
  if (!hasCaller(game)) return marked;
  const called = calledOn(board.card, calls ?? new Set(game.calls));
  return called.map((isCalled, square) => isCalled && marked[square] === true);
}

export function recount(game: ChallengeBingo, board: Board, calls?: Set<number>): void {
  const left = toGo(countedOn(game, board, calls), game.pattern);
  if (left !== board.toGo && isParty(game)) board.since = game.marksMade;
  board.toGo = left;
}

export function toGoAtFirst(game: ChallengeBingo): number {
  return toGo(startingMarks(shapeOf(game.ways)), game.pattern);
}

export function cardsFrom(game: ChallengeBingo, seed: string): CardSet {
  return cardSet(game.ways.balls ? 'balls' : game.list, shapeOf(game.ways), seed);
}

/** A table's boards share no challenge while the list allows it. */
export function dealTable(game: ChallengeBingo, context: GameContext): void {
  const challenges = game.list.map((challenge) => ({ ...challenge }));
  const timesDealt = challenges.map((_, index) => game.timesDealt[index] ?? 0);
  const cards = dealBoards(challenges, game.seated.length, timesDealt, context.random, shapeOf(game.ways));
  game.seated.forEach((id, seat) => {
    const card = cards[seat] ?? [];
    addBoard(game, id, card);
    for (const index of card) if (index !== null) timesDealt[index] = (timesDealt[index] ?? 0) + 1;
  });
  game.timesDealt = timesDealt;
}

/** Numbered cards all differ, however many are wanted. Phones take the upper half of the set that paper starts. */
export function dealCards(game: ChallengeBingo, ids: readonly PlayerId[], { random }: GameContext): void {
  if (ids.length === 0) return;
  const seed = game.stock?.seed ?? game.paper?.seed ?? newSeed(random);
  const cards = cardsFrom(game, seed);
  const half = Math.floor(cards.count / 2);
  let next = game.stock?.next ?? randomBelow(half, random);
  for (const id of ids) addBoard(game, id, cards.card(cards.count - (next++ % half)));
  game.stock = { seed, next };
}
