import { Server, type Connection } from 'partyserver';
import { GAMES } from '#shared/games/registry.ts';
import { CLOSE, LIMITS } from '#shared/protocol/limits.ts';
import { Refusal, type Problem } from '#shared/protocol/refusal.ts';
import { secureRandom } from '#shared/random.ts';
import { createRoom, creationKey, type RoomRequest } from '#shared/room/create.ts';
import type { Attachment, ServerSocket } from '#shared/room/sockets/connections.ts';
import { Journal } from '#shared/room/storage/journal.ts';
import { Room } from '#shared/room/room.ts';
import type { Env } from './env.ts';
import { report } from './report.ts';
import { SqlStore } from './sql-store.ts';

const NO_CODE_GIVEN = 1005;
const CLOSED_ON_PURPOSE = [CLOSE.normal, 1001, NO_CODE_GIVEN];

/** Wires sockets, SQLite and the alarm to a room. */
export class RoomObject extends Server<Env> {
  static override options = { hibernate: true };

  readonly #store = new SqlStore(this.ctx.storage);
  readonly #sockets = new WeakMap<Connection<Attachment>, ServerSocket>();
  readonly #joinTimers = new WeakMap<Connection<Attachment>, ReturnType<typeof setTimeout>>();
  #room: Room | null = null;

  // Not in `onStart`: partyserver stores the object's name before that, even for a code that is no room.
  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair('ping', 'pong'));
    void ctx.blockConcurrencyWhile(async () => {
      this.#load(await ctx.storage.getAlarm());
    });
  }

  /** `taken` means that the code belongs to someone else's room. */
  create(code: string, request: RoomRequest): 'created' | 'taken' | Problem {
    if (this.#room) return this.#room.journal.state.createdBy === creationKey(request) ? 'created' : 'taken';
    try {
      createRoom(this.#store, GAMES, code, request, Date.now(), secureRandom);
    } catch (error) {
      if (error instanceof Refusal) return error.problem;
      throw error;
    }
    this.#load(null)?.wake();
    return 'created';
  }

  exists(): boolean {
    return this.#room !== null;
  }

  override async fetch(request: Request): Promise<Response> {
    if (!this.#room) return new Response(null, { status: 404 });
    // Outside partyserver's own handler, which would send a failure's stack to the client.
    await this.__unsafe_ensureInitialized();
    return super.fetch(request);
  }

  override onConnect(connection: Connection<Attachment>): void {
    try {
      this.#room?.open(this.#socketOf(connection));
    } catch (error) {
      // Or partyserver would send the stack to the client.
      report('connect_failed', error);
      connection.close(CLOSE.busy);
      return;
    }
    // Joining clears it, and the object stays awake this long anyway. An alarm would cost a write.
    this.#joinTimers.set(
      connection,
      setTimeout(() => this.#room?.wake(), LIMITS.joinWithinMs),
    );
  }

  /**
   * Rather than `onMessage`, before which partyserver decodes the socket's attachment for every frame.
   * `#load` or `onConnect` has met this same socket already, as a `Connection`.
   */
  override webSocketMessage(connection: Connection<Attachment>, message: unknown): Promise<void> {
    this.#room?.receive(this.#socketOf(connection), message);
    return Promise.resolve();
  }

  override async onClose(connection: Connection<Attachment>, code: number): Promise<void> {
    clearTimeout(this.#joinTimers.get(connection) ?? null);
    // partyserver answers every other close, and would leave this one waiting.
    if (code === NO_CODE_GIVEN) connection.close(CLOSE.normal);
    const goodbye = CLOSED_ON_PURPOSE.includes(code) ? connection.state?.device : null;
    if (this.#room) this.#room.closed(this.#socketOf(connection), goodbye ?? null);
    // A close can outlive its room, and partyserver has just stored the name again.
    else await this.ctx.storage.deleteAll();
  }

  override onError(connection: Connection<Attachment>): void {
    this.#room?.closed(this.#socketOf(connection), null);
  }

  override async onAlarm(): Promise<void> {
    if (this.#room) this.#room.alarm();
    else await this.ctx.storage.deleteAll();
  }

  #load(alarmAt: number | null): Room | null {
    const journal = Journal.open(this.#store, GAMES);
    if (!journal) return null;
    this.#room = new Room(journal, {
      now: () => Date.now(),
      random: secureRandom,
      alarmAt,
      setAlarm: (at) => void this.ctx.storage.setAlarm(at),
      report: (error) => {
        report('room_failed', error);
      },
      onErased: () => (this.#room = null),
    });
    for (const connection of this.getConnections<Attachment>()) {
      this.#room.open(this.#socketOf(connection), connection.state);
    }
    return this.#room;
  }

  #socketOf(connection: Connection<Attachment>): ServerSocket {
    const socket: ServerSocket = this.#sockets.get(connection) ?? {
      send: (text) => {
        if (connection.readyState === WebSocket.OPEN) connection.send(text);
      },
      close: (code, reason) => {
        connection.close(code, reason);
      },
      keep: (attachment) => {
        clearTimeout(this.#joinTimers.get(connection) ?? null);
        connection.setState(attachment);
      },
      lastPingAt: () => this.ctx.getWebSocketAutoResponseTimestamp(connection)?.getTime() ?? null,
    };
    this.#sockets.set(connection, socket);
    return socket;
  }
}
