import { Server, type Connection } from 'partyserver';
import { GAMES } from '#shared/games/registry.ts';
import { CLOSE, LIMITS, MINUTE_MS, SECOND_MS } from '#shared/protocol/limits.ts';
import { Refusal, SERVER_BUSY } from '#shared/protocol/refusal.ts';
import { secureRandom } from '#shared/random.ts';
import { createRoom, creationKey, type RoomRequest } from '#shared/room/create.ts';
import type { Attachment, ServerSocket } from '#shared/room/sockets/connections.ts';
import { Journal } from '#shared/room/storage/journal.ts';
import { Room } from '#shared/room/room.ts';
import { openRoomFile } from '#shared/room/files/open.ts';
import { saveRoomFile } from '#shared/room/files/save.ts';
import { deviceOf } from '#shared/room/people/admission.ts';
import { worded } from '#shared/room/views/english.ts';
import { problemFor, report, RoomError } from './failures.ts';
import { SqlStore } from './sql-store.ts';

const NO_CODE_GIVEN = 1005;
const CLOSED_ON_PURPOSE = [CLOSE.normal, 1001, NO_CODE_GIVEN];
const RETRY_ALARM_MS = { inUse: 10 * SECOND_MS, empty: 60 * MINUTE_MS };

/** A refusal crosses to the Worker as JSON, since a fact is too deep a type for a stub. */
function forStub(error: unknown): { problemJson: string } {
  if (error instanceof Refusal) return { problemJson: JSON.stringify(error.problem) };
  throw error;
}

/** Wires sockets, SQLite and the alarm to a room. */
export class RoomObject extends Server {
  static override options = { hibernate: true };

  readonly #store = new SqlStore(this.ctx.storage);
  readonly #sockets = new WeakMap<Connection<Attachment>, ServerSocket>();
  readonly #joinTimers = new WeakMap<Connection<Attachment>, ReturnType<typeof setTimeout>>();
  #room: Room | null = null;

  // Not in `onStart`: partyserver stores the object's name before that, even for a code that is no room.
  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair('ping', 'pong'));
    void ctx.blockConcurrencyWhile(async () => {
      const alarmAt = await ctx.storage.getAlarm();
      // One that is overdue may have been given up, so the room is left to set it again.
      this.#load(alarmAt !== null && alarmAt > Date.now() ? alarmAt : null);
    });
  }

  /** `taken` means that the code belongs to someone else's room. */
  create(
    code: string,
    request: RoomRequest,
    file?: Uint8Array,
  ): 'created' | 'taken' | { problemJson: string } {
    if (this.#room) return this.#room.journal.state.createdBy === creationKey(request) ? 'created' : 'taken';
    try {
      if (file) openRoomFile(this.#store, GAMES, code, { ...request, file }, Date.now(), secureRandom);
      else createRoom(this.#store, GAMES, code, request, Date.now(), secureRandom);
    } catch (error) {
      return forStub(error);
    }
    this.#load(null)?.wake();
    return 'created';
  }

  /** Null if there is no such room. */
  saveAsFile(session: string): Uint8Array | { problemJson: string } | null {
    if (!this.#room) return null;
    const { journal } = this.#room;
    const device = deviceOf(journal.state.code, session);
    try {
      return saveRoomFile({ journal, device, now: Date.now(), random: secureRandom, devicesHere: () => [] });
    } catch (error) {
      return forStub(error);
    }
  }

  exists(): boolean {
    return this.#room !== null;
  }

  override async fetch(request: Request): Promise<Response> {
    if (!this.#room) return new Response(null, { status: 404 });
    // partyserver starts on its first request, and would send an upgrade's client the stack of a failure.
    const started = await super.fetch(new Request(request.url));
    if (!started.ok) throw new Error(await started.text());
    return super.fetch(request);
  }

  override onRequest(): Response {
    return new Response();
  }

  override onConnect(connection: Connection<Attachment>): void {
    try {
      this.#room?.open(this.#socketOf(connection));
    } catch (error) {
      // Or partyserver would send the stack to the client.
      this.#report('connect_failed', error);
      connection.close(CLOSE.busy);
      return;
    }
    // Joining clears it, and the object stays awake this long anyway. An alarm would cost a write.
    this.#joinTimers.set(
      connection,
      setTimeout(() => this.#room?.wake(), LIMITS.joinWithinMs),
    );
  }

  override onMessage(connection: Connection<Attachment>, message: unknown): void {
    this.#room?.receive(this.#socketOf(connection), message);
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
    try {
      if (this.#room) this.#room.alarm();
      else await this.ctx.storage.deleteAll();
    } catch (error) {
      this.#report('room_failed', error);
      await this.#retryAlarm();
    }
  }

  /** The runtime gives an alarm up after six failures, but a new one starts the count again. */
  async #retryAlarm(): Promise<void> {
    const connections = [...this.getConnections()];
    try {
      await this.ctx.storage.setAlarm(
        Date.now() + RETRY_ALARM_MS[connections.length > 0 ? 'inUse' : 'empty'],
      );
    } catch (error) {
      // Nothing can be stored. Phones dial until it can, and joining sets the alarm.
      for (const connection of connections) {
        connection.send(
          JSON.stringify([{ type: 'error', payload: worded(problemFor(error) ?? SERVER_BUSY) }]),
        );
        connection.close(CLOSE.busy);
      }
      throw error;
    }
  }

  #report(event: string, error: unknown): void {
    report(event, new RoomError(this.ctx.id, error));
  }

  #load(alarmAt: number | null): Room | null {
    const journal = Journal.open(this.#store, GAMES);
    if (!journal) return null;
    this.#room = new Room(journal, {
      now: () => Date.now(),
      after: (ms, task) => void setTimeout(task, ms),
      random: secureRandom,
      alarmAt,
      setAlarm: (at) => void this.ctx.storage.setAlarm(at),
      report: (error) => {
        this.#report('room_failed', error);
      },
      problemFor,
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
