import { loadResumedRoom } from '#app/lib/room/load-room.ts';

/** Not awaited: it runs beside the router, which reports any failure to load when it gets there. */
export function init(): void {
  loadResumedRoom().catch(() => undefined);
}
