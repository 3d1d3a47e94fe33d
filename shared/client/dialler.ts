import { CLOSE, MINUTE_MS, SECOND_MS } from '../protocol/limits.ts';
import type { RoomMessage } from '../protocol/messages.ts';
import { Timer } from './timer.ts';
import type { Socket, SocketEvents, ClientPlatform } from './platform.ts';

const MOST_ATTEMPTS_AT_ONCE = 4;
const LONGEST_WAIT_MS = 30 * SECOND_MS;
/** Opening a socket takes up to four round trips where a plain request takes one. */
const ROUND_TRIPS_TO_OPEN = 6;
/** This many sockets failing to open between plain requests that work is a network that blocks them. */
const BLOCKED_AFTER = 4;
/** iCloud Private Relay allows a site one socket at a time, and Safari has had faults with compressed ones. */
const PLAIN_AFTER = 3;

export interface DiallerEvents {
  hello(): string;
  /** How long an answer may take. */
  patienceMs(): number;
  /** A socket has been answered. From here on its events go to the handlers returned. */
  through(socket: Socket, roundTripMs: number): Omit<SocketEvents, 'open'>;
  /** A frame that is not a welcome: the reason a socket is about to be closed. */
  turnedAway(messages: RoomMessage[]): void;
  /** The socket that was in use should be closed, in case it is what holds up the new ones. */
  makeWay(): void;
  refused(): void;
  /** Something has failed, and dialling goes on. */
  failing(): void;
}

interface Attempt {
  socket: Socket;
  dialledAt: number;
  openedAt: number | null;
}

/** Keeps trying to get one socket through, eagerly at first and gently when trouble lasts. */
export class Dialler {
  readonly #platform: ClientPlatform;
  readonly #events: DiallerEvents;
  readonly #retry: Timer;
  #attempts: Attempt[] = [];
  /** This spell of dialling, and how many sockets it has tried. */
  #spell: { since: number; dials: number } | null = null;
  /** Plain requests that have worked since a socket last opened or a request failed. */
  #probesInVain = 0;
  /** How often in a row the server has said that it is busy. */
  #rebuffs = 0;
  #compresses = true;

  constructor(platform: ClientPlatform, events: DiallerEvents) {
    this.#platform = platform;
    this.#events = events;
    this.#retry = new Timer(platform.clock);
  }

  get isDialling(): boolean {
    return this.#spell !== null;
  }

  get isBlocked(): boolean {
    return this.#probesInVain > BLOCKED_AFTER;
  }

  /** Dials at once, whatever wait was running. */
  dialNow(): void {
    this.#spell = { since: this.#platform.clock.now(), dials: 0 };
    this.#dial();
  }

  /** Dials after a wait that doubles until the server is `working` again. */
  dialGently(): void {
    this.stop();
    this.#spell = { since: this.#platform.clock.now(), dials: 0 };
    this.#later(SECOND_MS * 2 ** this.#rebuffs++, this.#dial);
  }

  /** For as long as the page lasts, since the fault would come back. */
  stopCompressing(): void {
    this.#compresses = false;
  }

  working(): void {
    this.#rebuffs = 0;
  }

  stop(): void {
    this.#spell = null;
    this.#probesInVain = 0;
    this.#retry.clear();
    this.#abandonAll();
  }

  get #opening(): Attempt | undefined {
    return this.#attempts.find(({ openedAt }) => openedAt === null);
  }

  readonly #dial = (): void => {
    const { network, clock } = this.#platform;
    const earlier = this.#spell ? this.#spell.dials++ : 0;
    if (earlier === PLAIN_AFTER) {
      this.stopCompressing();
      this.#abandonAll();
      this.#events.makeWay();
    }
    // Browsers open one socket to a server at a time, so one that hangs would hold up the next.
    // One that has opened is kept, in case the room is only slow.
    this.#abandon(this.#opening ?? this.#attempts.at(-MOST_ATTEMPTS_AT_ONCE));
    let owner: Omit<SocketEvents, 'open'> | null = null;
    const events: SocketEvents = {
      open: () => {
        attempt.openedAt = clock.now();
        this.#probesInVain = 0;
        socket.send(this.#events.hello());
      },
      message: (text) => {
        if (!owner) {
          const messages = JSON.parse(text) as RoomMessage[];
          if (messages[0]?.type !== 'connected') return this.#events.turnedAway(messages);
          this.#forget(attempt);
          this.stop();
          owner = this.#events.through(socket, clock.now() - (attempt.openedAt ?? 0));
        }
        owner.message(text);
      },
      close: (code) => {
        if (owner) owner.close(code);
        else this.#failed(attempt, code);
      },
    };
    const socket = network.dial(events, { compressed: this.#compresses });
    const attempt: Attempt = { socket, dialledAt: clock.now(), openedAt: null };
    this.#attempts.push(attempt);
    this.#later(2 * this.#events.patienceMs() * 1.5 ** earlier, this.#probe);
  };

  #failed(attempt: Attempt, code: number): void {
    this.#forget(attempt);
    if (code === CLOSE.refused) {
      this.#events.refused();
      return;
    }
    if (code === CLOSE.busy) this.dialGently();
    else this.#later(this.#pollMs() * 1.5 ** ((this.#spell?.dials ?? 1) - 1), this.#probe);
    this.#events.failing();
  }

  /** Browsers delay sockets more and more after each one fails, so plain requests do the polling. */
  readonly #probe = (): void => {
    const { network, clock } = this.#platform;
    const spell = this.#spell;
    const dials = spell?.dials;
    const sentAt = clock.now();
    // A request that hangs must not end the polling.
    this.#later(2 * this.#events.patienceMs() + this.#pollMs(), () => {
      this.#probe();
      this.#events.failing();
    });
    network.probe((reachable) => {
      if (spell !== this.#spell || dials !== spell?.dials) return;
      const openingForMs = Math.abs(clock.now() - (this.#opening?.dialledAt ?? Infinity));
      if (reachable && openingForMs < ROUND_TRIPS_TO_OPEN * (clock.now() - sentAt)) return;
      this.#probesInVain = reachable ? this.#probesInVain + 1 : 0;
      if (reachable) this.#dial();
      else this.#later(this.#pollMs(), this.#probe);
      this.#events.failing();
    });
  };

  #pollMs(): number {
    const outageMs = this.#platform.clock.now() - (this.#spell?.since ?? 0);
    if (outageMs < 30 * SECOND_MS) return 300;
    return outageMs < 5 * MINUTE_MS ? 3 * SECOND_MS : 15 * SECOND_MS;
  }

  /** With jitter, so that a table of phones does not return in step. */
  #later(ms: number, task: () => void): void {
    this.#retry.set(Math.min(LONGEST_WAIT_MS, ms) * (0.75 + this.#platform.random() / 2), task);
  }

  #abandon(attempt: Attempt | undefined): void {
    attempt?.socket.close();
    this.#forget(attempt);
  }

  #abandonAll(): void {
    for (const { socket } of this.#attempts.splice(0)) socket.close();
  }

  #forget(attempt: Attempt | undefined): void {
    this.#attempts = this.#attempts.filter((other) => other !== attempt);
  }
}
