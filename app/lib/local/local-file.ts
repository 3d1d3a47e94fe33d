import type { Reply } from '#app/lib/phone/api.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { secureRandom } from '#shared/random.ts';
import { saveRoomFile } from '#shared/room/files/save.ts';
import { deviceOf } from '#shared/room/people/admission.ts';
import { LOCAL, UNREADABLE } from './local-room.ts';
import { localStore, openLocalRoom } from './local-store.ts';

export function localRoomFile(): Reply<{ file: Blob }> {
  const journal = openLocalRoom(() => undefined);
  if (!journal) return { error: UNREADABLE };
  const device = deviceOf(LOCAL.code, LOCAL.session);
  try {
    const bytes = saveRoomFile({
      journal,
      device,
      now: Date.now(),
      random: secureRandom,
      devicesHere: () => [],
    });
    return { file: new Blob([bytes as Uint8Array<ArrayBuffer>]) };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.problem };
    throw error;
  }
}

export function eraseLocalRoom(): void {
  localStore().erase();
}
