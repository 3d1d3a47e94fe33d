import type { PlayerId } from '../../../protocol/view.ts';

export interface Seat {
  id: PlayerId;
  seatNumber: number;
  /** Betting leaves this alone until the hand ends, so cancelling a hand is forgetting it. */
  stack: number;
  /** Bought during a hand, and added when it ends. */
  pendingChips: number;
  /** A rebuy that waits for the host's approval. */
  requestedChips: number;
  sittingOut: boolean;
  missedBlinds: boolean;
  /** Rather than post a big blind for the ones they missed. */
  waitsForBigBlind: boolean;
  /** And has not changed chairs since. */
  playedLastHand: boolean;
  /** Cashes out when this hand ends. */
  leaving: boolean;
  /** Has just arrived and not been dealt in, so may still say which chair is theirs. */
  isNew?: true;
  /** Moves to this player's left when the hand ends. */
  sitsAfter?: PlayerId;
}

/** Where someone sat until they stood up, so that it is known when the blinds pass them. */
export type VacatedSeat = Pick<Seat, 'id' | 'seatNumber' | 'sittingOut' | 'missedBlinds' | 'playedLastHand'>;

/** The button and the small blind may be on a vacant seat. */
export interface Positions {
  dealerButtonSeat: number;
  /** Null when it is dead and the table no longer has its seat. */
  smallBlindSeat: number | null;
  bigBlindSeat: number;
}

/** A place that was closed up by a change of seat order is a half: 2.5 is between seats 2 and 3. */
export interface LastBlinds {
  smallBlindSeat: number;
  bigBlindSeat: number;
}

export interface Seating {
  /** By seat number. */
  seats: Seat[];
  /** Waiting for a free seat, with the chips they will buy. */
  queue: { id: PlayerId; chips: number }[];
  vacated: VacatedSeat[];
  lastPositions: LastBlinds | null;
  /** Where the host has put the button for the next hand. */
  chosenButton: number | null;
}

export function emptySeating(): Seating {
  return { seats: [], queue: [], vacated: [], lastPositions: null, chosenButton: null };
}
