import { language } from '#app/lib/text/formats.ts';
import { toast } from '#app/lib/ui/toast.svelte.ts';
import { storage } from '#app/lib/phone/storage.ts';
import { clock } from '#app/lib/phone/platform.ts';
import { GAMES } from '#shared/games/registry.ts';
import { discard, seatKey } from '#shared/client/saved.ts';
import { Timer } from '#shared/client/timer.ts';
import type { Socket, SocketEvents, ClientPlatform } from '#shared/client/platform.ts';
import { CLOSE } from '#shared/protocol/limits.ts';
import type { ClientFrame } from '#shared/protocol/frames.ts';
import { refusalMessages } from '#shared/protocol/messages.ts';
import type { Problem } from '#shared/protocol/refusal.ts';
import type { GameId } from '#shared/protocol/view.ts';
import { secureRandom } from '#shared/random.ts';
import { createRoom } from '#shared/room/create.ts';
import type { Attachment, ServerSocket } from '#shared/room/sockets/connections.ts';
import { StorageFailure, type Journal } from '#shared/room/storage/journal.ts';
import { worded } from '#shared/room/views/english.ts';
import { fact } from '#shared/text/fact.ts';
import { Room } from '#shared/room/room.ts';
import { clientPlatform, roomPlatform } from './in-page.ts';
import { hasStored, localStore, openLocalRoom } from './local-store.ts';

export { hasStoredRoom as hasLocalRoom } from './local-store.ts';

/** Nobody else can reach this room, so neither needs to be secret or unique. */
export const LOCAL = { code: 'LLLLLL', session: 'the-device-that-everyone-shares', local: true };

const STORAGE_FULL: Problem = { code: 'STORAGE_FULL', reason: fact('room.storageFull') };
export const UNREADABLE: Problem = { code: 'UNREADABLE', reason: fact('room.unreadable') };

export function createLocalRoom(game: GameId, [name, ...phoneless]: string[]): void {
  const store = localStore();
  store.erase();
  discard(storage, seatKey(LOCAL.code));
  createRoom(
    store,
    GAMES,
    LOCAL.code,
    { game, name, phoneless, language, session: LOCAL.session },
    Date.now(),
    secureRandom,
  );
}

function openOrExplain(socket: ServerSocket): Journal | null {
  try {
    return openLocalRoom(() =>
      toast('The last few taps saved on this device were damaged. Check the game, and enter them again.'),
    );
  } catch (error) {
    console.error(error);
    socket.send(
      JSON.stringify([
        { type: 'error', payload: worded(error instanceof StorageFailure ? STORAGE_FULL : UNREADABLE) },
      ]),
    );
    return null;
  }
}

/** Each socket opens the room afresh from storage, and gives way if another tab has written to it since. */
function dial(events: SocketEvents): Socket {
  const alarm = new Timer(clock);
  let isOpen = true;
  let attachment: Attachment | null = null;
  /** Set while the room is turning this socket away because it could not store a tap. */
  let isFull = false;
  const soon = (task: () => void): void => queueMicrotask(() => isOpen && task());
  const close = (): void => {
    isOpen = false;
    alarm.clear();
  };
  const socket: ServerSocket = {
    send: (text) => isFull || soon(() => events.message(text)),
    close: (code) =>
      isFull ||
      soon(() => {
        close();
        events.close(code);
      }),
    keep: (kept) => (attachment = kept ?? attachment),
    lastPingAt: () => Date.now(),
  };
  const journal = openOrExplain(socket);
  if (!journal) {
    socket.close(CLOSE.refused, '');
    return { send: () => undefined, close };
  }

  const ifCurrent = (task: () => void): void => {
    if (hasStored(journal.lastRow) && !hasStored(journal.lastRow + 1)) task();
    else socket.close(CLOSE.rejoin, '');
  };
  const room: Room = new Room(journal, {
    ...roomPlatform(alarm, () => ifCurrent(() => room.alarm())),
    problemFor(error) {
      isFull = error instanceof StorageFailure;
      return undefined;
    },
  });
  room.open(socket);
  soon(() => events.open());
  const deliver = (text: string): void => {
    if (text === 'ping') socket.send('pong');
    else room.receive(socket, text);
    if (!isFull) return;
    // A server has the phone keep such a tap and try again. Here it could not be kept either, so it is refused.
    isFull = false;
    const { type, stream, number } = JSON.parse(text) as ClientFrame;
    if (stream || type === 'join_room')
      socket.send(JSON.stringify(refusalMessages(worded(STORAGE_FULL), type, { stream, number })));
    if (type === 'join_room') socket.close(CLOSE.refused, '');
    else room.open(socket, attachment);
  };
  return { send: (text) => soon(() => ifCurrent(() => deliver(text))), close };
}

export const localPlatform = (): ClientPlatform => clientPlatform(dial);
