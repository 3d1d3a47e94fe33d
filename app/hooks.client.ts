import { isCached } from '#app/lib/loading.ts';
import { loadResumedRoom } from '#app/lib/room/join/load-room.ts';

/** A failure to load is shown when the screens are wanted. */
export async function init(): Promise<void> {
  const loading = loadResumedRoom().catch(() => undefined);
  // The cache is quick enough to wait for. A slow network must not hold up the join.
  if (isCached()) await loading;
}
