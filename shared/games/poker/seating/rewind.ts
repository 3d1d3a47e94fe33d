import { hasMissedBlinds, seatOf } from '../lookups.ts';
import type { Poker } from '../state.ts';

/** Whether to play is each player's own choice, which no undo or redo makes for them. */
export function keepSittingOut(game: Poker, present: Poker): void {
  for (const seat of game.seats) {
    const now = seatOf(present, seat.id);
    seat.sittingOut = (now ?? present.vacated.find(({ id }) => id === seat.id) ?? seat).sittingOut;
    if (now && hasMissedBlinds(present, now)) {
      seat.waitsForBigBlind = now.waitsForBigBlind && hasMissedBlinds(game, seat);
    }
  }
}
