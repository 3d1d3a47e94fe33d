import type { LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import { mostSeats } from '#shared/games/bingo/seating.ts';
import { prospectOf } from '#shared/protocol/prospect.ts';

/** What the seat on screen is waiting for, if it is in line. */
export function waitingWords({ room, seatId }: LiveRoom<{ tableSize: number }>): string | null {
  if (seatId === null || !room.waiting.includes(seatId)) return null;
  if (prospectOf(room, seatId) === 'next') return 'You are in the next round';
  return `All ${mostSeats(room)} seats are taken. You play when one is free.`;
}
