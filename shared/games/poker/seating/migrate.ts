import type { PlayerId } from '../../../protocol/view.ts';
import type { Seat, Seating } from './state.ts';

export interface SeatingFormat1 extends Omit<Seating, 'seats' | 'vacated'> {
  seats: Omit<Seat, 'playedLastHand'>[];
  owingBlinds?: PlayerId[];
}

/** Format 1 kept neither who is new nor where anyone had sat, so it makes nobody wait for the button. */
export function seatingFromFormat1<Stored extends SeatingFormat1>({
  owingBlinds = [],
  ...stored
}: Stored): Omit<Stored, 'owingBlinds'> & Pick<Seating, 'seats' | 'vacated'> {
  const owing = { seatNumber: 1, sittingOut: false, missedBlinds: true, playedLastHand: false };
  return {
    ...stored,
    seats: stored.seats.map((seat) => ({ ...seat, playedLastHand: true })),
    vacated: owingBlinds.map((id) => ({ id, ...owing })),
  };
}
