import { DIFFICULTIES, type Challenge, type Pack } from '../challenges.ts';
import { BOARD_GAME_NIGHT } from './board-game-night.ts';
import { FILM_NIGHT } from './film-night.ts';
import { PARTY } from './house-party.ts';
import { OFFICE } from './office.ts';
import { ROAD_TRIP } from './road-trip.ts';
import { FRENCH_TILES, GERMAN_TILES, PORTUGUESE_TILES, SPANISH_TILES } from './scrabble-tiles.ts';
import { SCRABBLE } from './scrabble.ts';

/** Anyone's play counts for a square, unless the challenge says "You". */
export const PACKS = {
  scrabble: SCRABBLE,
  'board-game-night': BOARD_GAME_NIGHT,
  'road-trip': ROAD_TRIP,
  'film-night': FILM_NIGHT,
  party: PARTY,
  office: OFFICE,
  'scrabble-es': SPANISH_TILES,
  'scrabble-de': GERMAN_TILES,
  'scrabble-fr': FRENCH_TILES,
  'scrabble-pt': PORTUGUESE_TILES,
} satisfies Record<string, Pack>;

export type PackId = keyof typeof PACKS;

export function challengesOf(pack: Pack): Challenge[] {
  return DIFFICULTIES.flatMap((difficulty) => pack[difficulty].map((text) => ({ text, difficulty })));
}
