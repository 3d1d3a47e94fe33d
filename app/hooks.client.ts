import { loadResumedRoom } from '#app/lib/room/load-room.ts';

/** With its screens at hand, a saved game is the first thing drawn. A failure is shown when they are wanted. */
export async function init(): Promise<void> {
  await loadResumedRoom().catch(() => undefined);
}
