import { clock } from '#app/lib/phone/platform.ts';
import type { ClientPlatform, Socket, SocketEvents } from '#shared/client/platform.ts';
import { Timer } from '#shared/client/timer.ts';
import { GAMES } from '#shared/games/registry.ts';
import { secureRandom } from '#shared/random.ts';
import { createRoom, type RoomRequest } from '#shared/room/create.ts';
import { Room } from '#shared/room/room.ts';
import type { ServerSocket } from '#shared/room/sockets/connections.ts';
import { Journal } from '#shared/room/storage/journal.ts';
import { TextStore } from '#shared/room/storage/text-store.ts';
import { clientPlatform, roomPlatform } from './in-page.ts';

/** A room that any number of clients in this page can join, and that is stored nowhere. */
export class MemoryRoom {
  /** Nobody else can reach it, so this need not be unique. */
  readonly code = 'PPPPPP';
  readonly #alarm = new Timer(clock);
  readonly #room: Room;

  constructor(request: RoomRequest) {
    const store = new TextStore(new Map());
    createRoom(store, GAMES, this.code, request, Date.now(), secureRandom);
    const platform = roomPlatform(this.#alarm, () => this.#room.alarm());
    this.#room = new Room(Journal.open(store, GAMES) as Journal, platform);
  }

  /** Each client needs its own. */
  platform(): ClientPlatform {
    return clientPlatform((events) => this.#dial(events));
  }

  /** Call it once the clients have closed. */
  close(): void {
    this.#alarm.clear();
  }

  #dial(events: SocketEvents): Socket {
    let isOpen = true;
    const soon = (task: () => void): void => queueMicrotask(() => isOpen && task());
    const socket: ServerSocket = {
      send: (text) => soon(() => events.message(text)),
      close: (code) =>
        soon(() => {
          isOpen = false;
          events.close(code);
        }),
      keep: () => undefined,
      lastPingAt: () => Date.now(),
    };
    this.#room.open(socket);
    soon(() => events.open());
    return {
      send: (text) => soon(() => (text === 'ping' ? socket.send('pong') : this.#room.receive(socket, text))),
      close: () => {
        isOpen = false;
        this.#room.closed(socket, null);
      },
    };
  }
}
