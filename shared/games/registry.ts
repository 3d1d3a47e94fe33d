import type { Game } from '../room/game.ts';
import { challengeBingo } from './challenge-bingo/game.ts';
import { numberBingo } from './number-bingo/game.ts';
import { poker } from './poker/game.ts';

const games = {
  'challenge-bingo': challengeBingo,
  'number-bingo': numberBingo,
  poker,
};

export type GameId = keyof typeof games;
export const GAMES: Record<GameId, Game> = games;
export const GAME_IDS = Object.keys(games) as GameId[];
