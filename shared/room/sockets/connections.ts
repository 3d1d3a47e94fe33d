import { CLOSE, LIMITS, PROTOCOL_VERSION, SECOND_MS, SILENT_AFTER_MS } from '../../protocol/limits.ts';
import type { Notification } from '../../protocol/messages.ts';
import type { Problem } from '../../protocol/refusal.ts';
import type { Attendance } from '../people/presence.ts';
import type { Device } from '../state.ts';
import { fact } from '../../text/fact.ts';
import { worded } from '../views/english.ts';

/** What a socket said when it joined. It stays with the socket while the room hibernates. */
export interface Attachment {
  protocol: number;
  device: Device;
  patches: boolean;
  heartbeat: boolean;
  display: boolean;
  hidden: boolean;
  /** It came in by a key, so a lock does not put it out. */
  hasKey: boolean;
  heardAt: number;
}

export interface ServerSocket {
  send(text: string): void;
  close(code: number, reason: string): void;
  keep(attachment: Attachment | null): void;
  lastPingAt(): number | null;
}

/** One open socket. */
export class Connection {
  readonly socket: ServerSocket;
  readonly openedAt: number;
  attachment: Attachment | null;
  #allowance = LIMITS.framesInBurst;
  #lastFrameAt = 0;

  constructor(socket: ServerSocket, attachment: Attachment | null, now: number) {
    this.socket = socket;
    this.attachment = attachment;
    this.openedAt = now;
  }

  /** Whose secrets this socket sees. */
  get viewer(): Device | null {
    return this.attachment && !this.attachment.display ? this.attachment.device : null;
  }

  get heardAt(): number {
    return Math.max(
      this.attachment?.heardAt ?? this.openedAt,
      this.#lastFrameAt,
      this.socket.lastPingAt() ?? 0,
    );
  }

  attach(attachment: Attachment | null): void {
    this.attachment = attachment;
    this.socket.keep(attachment);
  }

  send(messages: Notification[]): void {
    this.socket.send(JSON.stringify(messages));
  }

  /** Counts a frame against the socket's allowance, and says whether there was any left. */
  spendFrame(now: number, characters: number): boolean {
    const cost = 1 + Math.floor(characters / LIMITS.charactersPerFrameCounted);
    const earned = (Math.max(0, now - this.#lastFrameAt) / SECOND_MS) * LIMITS.framesPerSecond;
    this.#allowance = Math.min(LIMITS.framesInBurst, this.#allowance + earned) - cost;
    this.#lastFrameAt = now;
    return this.#allowance >= 0;
  }

  isHere(now: number): boolean {
    if (!this.attachment || this.attachment.display || this.attachment.hidden) return false;
    // A recent frame saves asking the runtime about pings.
    if (!this.attachment.heartbeat || now - this.#lastFrameAt < SILENT_AFTER_MS) return true;
    return now - this.heardAt < SILENT_AFTER_MS;
  }
}

/** The sockets open to one room. */
export class Connections {
  readonly #bySocket = new Map<ServerSocket, Connection>();

  get all(): Connection[] {
    return [...this.#bySocket.values()];
  }

  get count(): number {
    return this.#bySocket.size;
  }

  get(socket: ServerSocket): Connection | undefined {
    return this.#bySocket.get(socket);
  }

  add(connection: Connection): void {
    this.#bySocket.set(connection.socket, connection);
    // A deploy can leave sockets open that an older version let in.
    if (connection.attachment && connection.attachment.protocol !== PROTOCOL_VERSION)
      this.close(connection, CLOSE.rejoin, 'REJOIN');
  }

  forget(socket: ServerSocket): void {
    this.#bySocket.delete(socket);
  }

  /** Frames still on their way from this socket will be ignored, so none can overtake an unanswered one. */
  close(connection: Connection, code: number, reason: string): void {
    this.forget(connection.socket);
    connection.attach(null);
    connection.socket.close(code, reason);
  }

  /** With an error but no ack, since whatever the socket was sending has not been answered. */
  turnAway(connection: Connection, problem: Problem, code: number): void {
    connection.send([{ type: 'error', payload: worded(problem) }]);
    this.close(connection, code, problem.code);
  }

  closeUnjoined(now: number): void {
    for (const connection of this.all) {
      if (connection.attachment || now - connection.openedAt < LIMITS.joinWithinMs) continue;
      this.turnAway(connection, { code: 'JOIN_TIMEOUT', reason: fact('room.notJoined') }, CLOSE.rejoin);
    }
  }

  /** Dead sockets look open for a long time, so the quietest gives way to a new one. */
  makeRoom(among: Connection[], limit: number): void {
    if (among.length < limit) return;
    const quietest = among.reduce((a, b) => (b.heardAt < a.heardAt ? b : a));
    this.turnAway(quietest, { code: 'TOO_MANY_SOCKETS', reason: fact('room.tooManyTabs') }, CLOSE.busy);
  }

  attendance(now: number): Attendance {
    const attendance: Attendance = { here: new Set(), excused: new Set(), silent: new Set() };
    for (const connection of this.#bySocket.values()) {
      const { attachment } = connection;
      if (!attachment || attachment.display) continue;
      if (attachment.hidden) attendance.excused.add(attachment.device);
      else attendance[connection.isHere(now) ? 'here' : 'silent'].add(attachment.device);
    }
    return attendance;
  }
}
