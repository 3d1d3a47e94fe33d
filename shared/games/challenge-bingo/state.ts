import type { PlayerId } from '../../protocol/view.ts';
import type { Seating } from '../bingo/seating.ts';
import type { Challenge } from './challenges.ts';
import type { PackId } from './packs/index.ts';

/** Holds the text itself, so that editing a pack never changes a board in play. */
export interface Board {
  challenges: string[];
  marked: boolean[];
}

export interface Result {
  winnerIds: PlayerId[];
  /** The mark that completed a line, or null if the table ended the game without one. */
  winningSquare: number | null;
}

export interface ChallengeBingo extends Seating {
  pack: PackId | 'own';
  ownList: Challenge[];
  /** By place in the pack or list. */
  timesDealt: number[];
  roundId: number;
  boards: Record<PlayerId, Board>;
  result: Result | null;
}
