import { isCached } from '#app/lib/loading.ts';
import { storage } from '#app/lib/phone/storage.ts';
import { loadResumedRoom } from '#app/lib/room/join/load-room.ts';
import { roomsToMigrate } from '#shared/client/saved-room.ts';

async function migrate(): Promise<void> {
  (await import('#app/lib/local/migrate-views.ts')).migrateViews(storage);
}

/** A failure to load is shown when the screens are wanted. */
export async function init(): Promise<void> {
  // If this fails, the old views stay saved and unused until the next start.
  if (roomsToMigrate(storage).length > 0) await migrate().catch(() => undefined);
  const loading = loadResumedRoom().catch(() => undefined);
  // The cache is quick enough to wait for. A slow network must not hold up the join.
  if (isCached()) await loading;
}
