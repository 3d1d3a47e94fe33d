import { ASK_PRESENCE_MS, CROWD_ABOVE } from '../protocol/limits.ts';
import type { RoomView } from '../protocol/view.ts';

/**
 * How long a quiet room goes before this phone asks who is still there, or null if nobody else seems to be.
 * Whoever is waiting on someone asks soon, but not a whole crowd. The rest ask the less often the later they
 * joined, so that someone always does, and a big room is not woken by everyone.
 */
export function askPresenceAfterMs({ people, waitingOn, you }: RoomView): number | null {
  const here = people.filter(({ awaySince, gone }) => awaySince === null && gone === null);
  const others = here.filter(({ id }) => !(id in you.seats));
  if (others.length === 0) return null;
  const place = here.findIndex(({ id }) => id === you.playerId);
  const isWaiting = place < CROWD_ABOVE && others.some(({ id }) => waitingOn.includes(id));
  if (you.claim || isWaiting) return ASK_PRESENCE_MS;
  return 2 * ASK_PRESENCE_MS * Math.max(1, place);
}
