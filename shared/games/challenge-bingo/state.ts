import type { PlayerId } from '../../protocol/view.ts';
import type { Pattern } from '../bingo/lines.ts';
import type { Seating } from '../bingo/seating.ts';
import type { Card } from './cards.ts';
import type { Challenge } from './challenges.ts';
import type { PackId } from './packs/index.ts';
import type { Ways } from './ways.ts';

export interface Board {
  playerId: PlayerId;
  card: Card;
  /** A bit for each square. */
  marks: number;
  /** Kept with the board, so that a mark never has to look at another. */
  toGo: number;
  /** At a party, by `marksMade`: when it came this close, and its latest mark. */
  since?: number;
  latest?: { square: number; at: number };
  /** The prize, counted from 0, that a call had already won when this board was dealt. */
  tooLateFor?: number;
  /** Its player gave up their seat, and may come back to it. */
  hasLeft?: true;
}

export interface Result {
  pattern: Pattern;
  winnerIds: PlayerId[];
  /** The numbers of the paper cards that won. */
  cards: number[];
  /** False if the table ended the game, and the closest won. */
  isComplete: boolean;
  /** With no caller, the mark that won. */
  winningSquare: number | null;
  /** With a caller, how many calls it took. */
  call: number | null;
}

export interface Paper {
  seed: string;
  /** Whoever prints them needs the list. */
  printerId: PlayerId;
}

export interface ChallengeBingo extends Seating, Round {
  pack: PackId | 'own';
  /** The host's own, or a copy of the pack as last dealt, so that editing a pack never changes a board in play. */
  list: Challenge[];
  listTitle: string;
  /** By place in the list. */
  timesDealt: number[];
  ways: Ways;
  paper: Paper | null;
  /** In the room by choice without a board, such as a host who only calls. */
  sittingOut: PlayerId[];
  roundId: number;
  /** What wins the prize being played for. */
  pattern: Pattern;
}

/** What is cleared between rounds. */
export interface Round {
  /** A list with an index, since a mark would take far longer to copy and compare a record of hundreds. */
  boards: Board[];
  boardIndexes: Record<PlayerId, number>;
  /** Where the next numbered card comes from. */
  stock: { seed: string; next: number } | null;
  marksMade: number;
  /** Places in the list, in the order called. */
  calls: number[];
  nextCallAt: number | null;
  /** The paper card that is being looked at. */
  checked: { number: number; card: Card } | null;
  /** Those won earlier in this round. */
  prizes: Result[];
  result: Result | null;
  /** The first winner whose board is shown, where there are too many to send at once. */
  shownFrom: number;
}
