import type { PlayerId } from '../../../protocol/view.ts';
import { seatOf } from '../lookups.ts';
import type { Poker, Seat } from '../state.ts';
import { arrangeSeats } from './arrange.ts';

/** A free seat between this player and the next, if there is one. */
export function seatLeftOf({ seats, settings }: Poker, { seatNumber }: Seat): number | undefined {
  const next = (seatNumber % settings.maxSeats) + 1;
  return seats.some((seat) => seat.seatNumber === next) ? undefined : next;
}

function moveLeftOf(game: Poker, id: PlayerId, neighbourId: PlayerId): void {
  const ids = game.seats.map((seat) => seat.id);
  if (!seatOf(game, neighbourId) || ids.at(ids.indexOf(id) - 1) === neighbourId) return;
  const order = ids.filter((other) => other !== id);
  order.splice(order.indexOf(neighbourId) + 1, 0, id);
  arrangeSeats(game, order, [id]);
}

/** Moves newcomers to the chairs they chose. That numbers the seats again, so it waits for the hand to end. */
export function seatNewcomers(game: Poker): void {
  if (game.hand) return;
  for (const { id, sitsAfter } of [...game.seats]) {
    if (sitsAfter === undefined) continue;
    delete seatOf(game, id)?.sitsAfter;
    moveLeftOf(game, id, sitsAfter);
  }
}
