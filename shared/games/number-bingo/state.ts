import type { PlayerId } from '../../protocol/view.ts';
import type { Seating } from '../bingo/seating.ts';
import type { Card } from './card.ts';

export interface Call {
  number: number;
  calledBy: PlayerId;
}

export interface Result {
  winnerIds: PlayerId[];
  reason: 'winner' | 'draw' | 'forfeit';
}

/** Turns follow the order of `seated`. */
export interface NumberBingo extends Seating {
  cards: Record<PlayerId, Card>;
  calls: Call[];
  turnIndex: number;
  turnSeconds: number | null;
  turnEndsAt: number | null;
  /** Turns the timer has skipped since anyone last acted. */
  idleTurns: number;
  /** Set once a card has bingo: calling has stopped, and the result shows by this time. */
  resultAt: number | null;
  result: Result | null;
}
