import type { Games } from '../rules/game.ts';
import { challengeBingo } from './challenge-bingo/game.ts';
import { numberBingo } from './number-bingo/game.ts';
import { poker } from './poker/game.ts';

/** The games that the Worker, and play on one device, hand to a room. */
export const GAMES: Games = {
  'challenge-bingo': challengeBingo,
  'number-bingo': numberBingo,
  poker,
};

export const GAME_IDS = Object.keys(GAMES);
