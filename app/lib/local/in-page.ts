import { clock } from '#app/lib/phone/platform.ts';
import { memoryStorage } from '#app/lib/phone/storage.ts';
import type { ClientPlatform, Network } from '#shared/client/platform.ts';
import type { Timer } from '#shared/client/timer.ts';
import { DAY_MS } from '#shared/protocol/limits.ts';
import { secureRandom } from '#shared/random.ts';
import type { RoomPlatform } from '#shared/room/room.ts';

/** For a room that runs in this page. */
export function roomPlatform(alarm: Timer, ring: () => void): RoomPlatform {
  return {
    now: () => Date.now(),
    after: (ms, task) => void setTimeout(task, ms),
    random: secureRandom,
    alarmAt: null,
    // A longer timeout would overflow. Ringing early only sets it again.
    setAlarm: (at) => alarm.set(Math.min(at - Date.now(), DAY_MS), ring),
    report: console.error,
    onErased: () => alarm.clear(),
  };
}

/** For a client of such a room. It cannot lose touch with the room, so it has nothing to save. */
export function clientPlatform(dial: Network['dial']): ClientPlatform {
  return {
    network: { dial, probe: (done) => done(true) },
    clock,
    storage: memoryStorage(),
    random: secureRandom,
  };
}
