import { isUnsaved, memoryStorage, storage } from '#app/lib/phone/storage.ts';
import { clock } from '#app/lib/phone/platform.ts';
import { GAMES } from '#shared/games/registry.ts';
import { discard, keysUnder, SAVED, seatKey } from '#shared/client/saved.ts';
import { Timer } from '#shared/client/timer.ts';
import type { Socket, SocketEvents, ClientPlatform } from '#shared/client/platform.ts';
import { CLOSE, DAY_MS } from '#shared/protocol/limits.ts';
import type { GameId } from '#shared/protocol/view.ts';
import { secureRandom } from '#shared/random.ts';
import { createRoom } from '#shared/room/create.ts';
import type { ServerSocket } from '#shared/room/sockets/connections.ts';
import { Journal } from '#shared/room/storage/journal.ts';
import { Room } from '#shared/room/room.ts';
import { TextStore } from '#shared/room/storage/text-store.ts';

/** Nobody else can reach this room, so neither needs to be secret or unique. */
export const LOCAL = { code: 'LLLLLL', session: 'the-device-that-everyone-shares', local: true };

const PREFIX = 'local:';

const store = new TextStore({
  get: (key) => storage.get(SAVED + PREFIX + key) ?? undefined,
  set(key, text) {
    storage.set(SAVED + PREFIX + key, text);
    // With storage off the whole room is in memory. When it is full, a room half in each would not reload.
    if (isUnsaved(SAVED + PREFIX + key) && !isUnsaved(`${SAVED}${PREFIX}1`))
      throw new Error('Storage is full');
  },
  delete: (key) => discard(storage, PREFIX + key),
  clear: () => keysUnder(storage, PREFIX).forEach((key) => discard(storage, key)),
});

export function hasLocalRoom(): boolean {
  return store.snapshot() !== null;
}

export function createLocalRoom(game: GameId, [name, ...phoneless]: string[]): void {
  store.erase();
  discard(storage, seatKey(LOCAL.code));
  createRoom(
    store,
    GAMES,
    LOCAL.code,
    { game, name, phoneless, session: LOCAL.session },
    Date.now(),
    secureRandom,
  );
}

/** Each socket opens the room afresh from storage, and gives way if another tab has written to it since. */
function dial(events: SocketEvents): Socket {
  const journal = Journal.open(store, GAMES);
  const alarm = new Timer(clock);
  let isOpen = true;
  const soon = (task: () => void): void => queueMicrotask(() => isOpen && task());
  const close = (): void => {
    isOpen = false;
    alarm.clear();
  };
  const socket: ServerSocket = {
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
export function localPlatform(): ClientPlatform {
  return {
    network: { dial, probe: (done) => done(true) },
    clock,
    storage: memoryStorage(),
    random: secureRandom,
  };
}
