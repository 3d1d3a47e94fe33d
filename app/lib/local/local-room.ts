import { isUnsaved, memoryPocket, pocket } from '#app/lib/phone/pocket.ts';
import { clock } from '#app/lib/phone/world.ts';
import { discard, keysUnder, SAVED } from '#shared/client/saved.ts';
import { Timer } from '#shared/client/timer.ts';
import type { Wire, WireEvents, World } from '#shared/client/world.ts';
import { CLOSE, DAY_MS } from '#shared/protocol/limits.ts';
import type { GameId } from '#shared/protocol/view.ts';
import { secureRandom } from '#shared/random.ts';
import { createRoom } from '#shared/room/create.ts';
import type { Socket } from '#shared/room/guests.ts';
import { Journal } from '#shared/room/journal.ts';
import { Room } from '#shared/room/room.ts';
import { TextStore } from '#shared/room/text-store.ts';

/** Nobody else can reach this room, so neither needs to be secret or unique. */
export const LOCAL = { code: 'LLLLLL', session: 'the-device-that-everyone-shares', local: true };

const PREFIX = 'local:';

const store = new TextStore({
  get: (key) => pocket.get(SAVED + PREFIX + key) ?? undefined,
  set(key, text) {
    pocket.set(SAVED + PREFIX + key, text);
    // With storage off the whole room is in memory. When it is full, a room half in each would not reload.
    if (isUnsaved(SAVED + PREFIX + key) && !isUnsaved(`${SAVED}${PREFIX}1`))
      throw new Error('Storage is full');
  },
  delete: (key) => discard(pocket, PREFIX + key),
  clear: () => keysUnder(pocket, PREFIX).forEach((key) => discard(pocket, key)),
});

export function hasLocalRoom(): boolean {
  return store.snapshot() !== null;
}

export function createLocalRoom(game: GameId, name: string): void {
  store.erase();
  createRoom(store, LOCAL.code, { game, name, session: LOCAL.session }, Date.now(), secureRandom);
}

/** Each wire opens the room afresh from storage, and gives way if another tab has written to it since. */
function dial(events: WireEvents): Wire {
  const journal = Journal.open(store);
  const alarm = new Timer(clock);
  let isOpen = true;
  const soon = (task: () => void): void => queueMicrotask(() => isOpen && task());
  const close = (): void => {
    isOpen = false;
    alarm.clear();
  };
  const socket: Socket = {
    send: (text) => soon(() => events.message(text)),
    close: (code) =>
      soon(() => {
        close();
        events.close(code);
      }),
    keep: () => undefined,
    lastPingAt: () => Date.now(),
  };
  if (!journal) {
    socket.close(CLOSE.refused, '');
    return { send: () => undefined, close };
  }

  const ifCurrent = (task: () => void): void => {
    if (journal.row(journal.lastRow) && !journal.row(journal.lastRow + 1)) task();
    else socket.close(CLOSE.rejoin, '');
  };
  const room: Room = new Room(journal, {
    now: () => Date.now(),
    random: secureRandom,
    alarmAt: null,
    // A longer timeout would overflow. Ringing early only sets it again.
    setAlarm: (at) => alarm.set(Math.min(at - Date.now(), DAY_MS), () => ifCurrent(() => room.alarm())),
    report: console.error,
    onErased: () => alarm.clear(),
  });
  room.open(socket);
  soon(() => events.open());
  const deliver = (text: string): void =>
    text === 'ping' ? socket.send('pong') : room.receive(socket, text);
  return { send: (text) => soon(() => ifCurrent(() => deliver(text))), close };
}

/** The room's own store is on this device, so the client has nothing more to save. */
export function localWorld(): World {
  return {
    network: { dial, probe: (done) => done(true) },
    clock,
    pocket: memoryPocket(),
    random: secureRandom,
  };
}
