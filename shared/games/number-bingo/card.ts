import { shuffled, type Random } from '../../random.ts';
import { completedLines, SQUARES, type BingoLine } from '../bingo/lines.ts';

export const LINES_TO_WIN = 5;

/** In reading order. Before the start, a square that its player has not laid out yet is null. */
export type Card = (number | null)[];

export const NUMBERS = Array.from({ length: SQUARES }, (_, index) => index + 1);

/** Fills whatever is left at random. */
export function filled(card: Card, random: Random): Card {
  const unused = shuffled(
    NUMBERS.filter((number) => !card.includes(number)),
    random,
  );
  return NUMBERS.map((_, square) => card[square] ?? unused.pop() ?? null);
}

function crossedOff(card: Card, called: readonly number[]): boolean[] {
  return card.map((number) => number !== null && called.includes(number));
}

export function linesOn(card: Card, called: readonly number[]): BingoLine[] {
  return completedLines(crossedOff(card, called));
}
