import type { LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import { MOST_PLAYERS } from '#shared/games/bingo/seating.ts';
import { prospectOf } from '#shared/protocol/prospect.ts';

/** What the seat on screen is waiting for, if it is in line. */
export function waitingWords({ room, seatId }: LiveRoom): string | null {
  if (seatId === null || !room.waiting.includes(seatId)) return null;
  if (prospectOf(room, seatId) === 'next') return 'You are in the next round';
  return `All ${MOST_PLAYERS} seats are taken. You play when one is free.`;
}
