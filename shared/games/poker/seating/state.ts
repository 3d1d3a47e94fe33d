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
  /** Cashes out when this hand ends. */
  leaving: boolean;
}

/** The button and the small blind may be on a vacant seat. */
export interface Positions {
  dealerButtonSeat: number;
  smallBlindSeat: number;
  bigBlindSeat: number;
}

export interface Seating {
  /** By seat number. */
  seats: Seat[];
  /** Waiting for a free seat, with the chips they will buy. */
  queue: { id: PlayerId; chips: number }[];
  /** Stood up with a blind missed, and owe it when they sit down again. */
  owingBlinds?: PlayerId[];
  lastPositions: Positions | null;
  /** Where the host has put the button for the next hand. */
  chosenButton: number | null;
}

export function emptySeating(): Seating {
  return { seats: [], queue: [], lastPositions: null, chosenButton: null };
}
