import type { Pattern, Shape, Side } from '../bingo/lines.ts';
import { FEWEST_PLAYERS, isParty } from '../bingo/seating.ts';

export const USUAL_TABLE_SIZE = 4;
export const CALLERS = ['none', 'host', 'timer'] as const;
export const CALL_SECONDS = { fewest: 3, most: 300 };

/** How a round is played. */
export interface Ways {
  side: Side;
  freeCentre: boolean;
  /** What wins the first prize. */
  pattern: Pattern;
  caller: (typeof CALLERS)[number];
  secondsPerCall: number;
  /** The classic 75 balls take the place of the challenges. */
  balls: boolean;
}

export const USUAL_WAYS: Readonly<Ways> = {
  side: 5,
  freeCentre: false,
  pattern: 'line',
  caller: 'none',
  secondsPerCall: 10,
  balls: false,
};

/** What is played for next, unless the host says otherwise. After a full board, it is second place. */
export const NEXT_PATTERN: Record<Pattern, Pattern> = {
  line: 'two-lines',
  'two-lines': 'full',
  corners: 'full',
  full: 'full',
};

/** A party starts with whoever is here, and paper cards need no phone at all. */
export function fewestPlayers(game: { tableSize: number; paper?: object | null }): number {
  if (game.paper) return 0;
  return isParty(game) ? 1 : FEWEST_PLAYERS;
}

export function shapeOf({ side, freeCentre }: Ways): Shape {
  return { side, hasFreeCentre: freeCentre };
}
