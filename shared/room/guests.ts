import { CLOSE, LIMITS, PROTOCOL_VERSION, SECOND_MS, SILENT_AFTER_MS } from '../protocol/limits.ts';
import type { Notification } from '../protocol/messages.ts';
import type { Problem } from '../protocol/refusal.ts';
import type { Attendance } from './presence.ts';
import type { Device } from './state.ts';

/** What a socket said when it joined. It stays with the socket while the room hibernates. */
export interface Pass {
  protocol: number;
  device: Device;
  patches: boolean;
  heartbeat: boolean;
  display: boolean;
  hidden: boolean;
  heardAt: number;
}

export interface Socket {
  send(text: string): void;
  close(code: number, reason: string): void;
  keep(pass: Pass | null): void;
  lastPingAt(): number | null;
}

/** One open socket. */
export class Guest {
  readonly socket: Socket;
  readonly openedAt: number;
  pass: Pass | null;
  #allowance = LIMITS.framesInBurst;
  #lastFrameAt = 0;

  constructor(socket: Socket, pass: Pass | null, now: number) {
    this.socket = socket;
    this.pass = pass;
    this.openedAt = now;
  }

  /** Whose secrets this socket sees. */
  get viewer(): Device | null {
    return this.pass && !this.pass.display ? this.pass.device : null;
  }

  get heardAt(): number {
    return Math.max(this.pass?.heardAt ?? this.openedAt, this.#lastFrameAt, this.socket.lastPingAt() ?? 0);
  }

  admit(pass: Pass | null): void {
    this.pass = pass;
    this.socket.keep(pass);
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
    if (!this.pass || this.pass.display || this.pass.hidden) return false;
    // A recent frame saves asking the runtime about pings.
    if (!this.pass.heartbeat || now - this.#lastFrameAt < SILENT_AFTER_MS) return true;
    return now - this.heardAt < SILENT_AFTER_MS;
  }
}

/** The sockets open to one room. */
export class Guests {
  readonly #bySocket = new Map<Socket, Guest>();

  get all(): Guest[] {
    return [...this.#bySocket.values()];
  }

  get(socket: Socket): Guest | undefined {
    return this.#bySocket.get(socket);
  }

  add(guest: Guest): void {
    this.#bySocket.set(guest.socket, guest);
    // A deploy can leave sockets open that an older version let in.
    if (guest.pass && guest.pass.protocol !== PROTOCOL_VERSION) this.close(guest, CLOSE.rejoin, 'REJOIN');
  }

  forget(socket: Socket): void {
    this.#bySocket.delete(socket);
  }

  /** Frames still on their way from this socket will be ignored, so none can overtake an unanswered one. */
  close(guest: Guest, code: number, reason: string): void {
    this.forget(guest.socket);
    guest.admit(null);
    guest.socket.close(code, reason);
  }

  /** With an error but no ack, since whatever the socket was sending has not been answered. */
  turnAway(guest: Guest, problem: Problem, code: number): void {
    guest.send([{ type: 'error', payload: problem }]);
    this.close(guest, code, problem.code);
  }

  closeUnjoined(now: number): void {
    for (const guest of this.all) {
      if (guest.pass || now - guest.openedAt < LIMITS.joinWithinMs) continue;
      this.turnAway(guest, { code: 'JOIN_TIMEOUT', message: 'Send join_room first.' }, CLOSE.rejoin);
    }
  }

  /** Dead sockets look open for a long time, so the quietest gives way to a new one. */
  makeRoom(among: Guest[], limit: number): void {
    if (among.length < limit) return;
    const quietest = among.reduce((a, b) => (b.heardAt < a.heardAt ? b : a));
    const message = 'Too many connections are open. Close a tab.';
    this.turnAway(quietest, { code: 'TOO_MANY_SOCKETS', message }, CLOSE.busy);
  }

  attendance(now: number): Attendance {
    const attendance: Attendance = { here: new Set(), excused: new Set() };
    for (const guest of this.#bySocket.values()) {
      if (guest.pass?.hidden) attendance.excused.add(guest.pass.device);
      else if (guest.pass && guest.isHere(now)) attendance.here.add(guest.pass.device);
    }
    return attendance;
  }
}
