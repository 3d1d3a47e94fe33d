import { CLOSE, MINUTE_MS, SECOND_MS } from '../protocol/limits.ts';
import { Timer } from './timer.ts';
import type { Wire, WireEvents, World } from './world.ts';

const MOST_ATTEMPTS_AT_ONCE = 4;
const LONGEST_WAIT_MS = 30 * SECOND_MS;
/** This many sockets failing while plain requests work is a network that blocks them. */
const BLOCKED_AFTER = 4;

export interface DiallerEvents {
  hello(): string;
  /** How long an answer may take. */
  patienceMs(): number;
  /** A socket has been answered. From here on its events go to the handlers returned. */
  through(wire: Wire, roundTripMs: number): Omit<WireEvents, 'open'>;
  /** A frame that is not a welcome: the reason a socket is about to be closed. */
  turnedAway(text: string): void;
  failed(code: number): void;
}

/** Keeps trying to get one socket through, eagerly at first and gently when trouble lasts. */
export class Dialler {
  readonly #world: World;
  readonly #events: DiallerEvents;
  readonly #retry: Timer;
  #attempts: Wire[] = [];
  /** Identifies this spell of dialling, so that a late probe from an earlier one is ignored. */
  #spell: { since: number; unanswered: number } | null = null;
  #unopened = 0;
  /** How often in a row the server has said that it is busy. */
  #rebuffs = 0;

  constructor(world: World, events: DiallerEvents) {
    this.#world = world;
    this.#events = events;
    this.#retry = new Timer(world.clock);
  }

  get isDialling(): boolean {
    return this.#spell !== null;
  }

  get isBlocked(): boolean {
    return this.#unopened >= BLOCKED_AFTER;
  }

  /** Dials at once, whatever wait was running. Earlier attempts may still get through. */
  dialNow(): void {
    this.#spell = { since: this.#world.clock.now(), unanswered: 0 };
    this.#dial();
  }

  /** Dials after a wait that doubles until the server is `working` again. */
  dialGently(): void {
    this.stop();
    this.#spell = { since: this.#world.clock.now(), unanswered: 0 };
    this.#later(SECOND_MS * 2 ** this.#rebuffs++, () => {
      this.#dial();
    });
  }

  working(): void {
    this.#rebuffs = 0;
  }

  stop(): void {
    this.#spell = null;
    this.#retry.clear();
    for (const wire of this.#attempts.splice(0)) wire.close();
  }

  #dial(): void {
    const { network, clock } = this.#world;
    let helloAt: number | null = null;
    let owner: Omit<WireEvents, 'open'> | null = null;
    const wire = network.dial({
      open: () => {
        helloAt = clock.now();
        this.#unopened = 0;
        wire.send(this.#events.hello());
      },
      message: (text) => {
        if (!owner && text.startsWith('[{"type":"connected"')) {
          this.#forget(wire);
          this.stop();
          owner = this.#events.through(wire, clock.now() - (helloAt ?? 0));
        }
        if (owner) owner.message(text);
        else this.#events.turnedAway(text);
      },
      close: (code) => {
        if (owner) owner.close(code);
        else this.#failed(wire, code, helloAt !== null);
      },
    });
    this.#attempts.push(wire);
    if (this.#attempts.length > MOST_ATTEMPTS_AT_ONCE) this.#attempts.shift()?.close();
    // An attempt that hangs is kept, in case the link is only slow, and another joins it.
    const unanswered = this.#spell ? this.#spell.unanswered++ : 0;
    this.#later(2 * this.#events.patienceMs() * 1.5 ** unanswered, () => {
      this.#probe();
    });
  }

  #failed(wire: Wire, code: number, hadOpened: boolean): void {
    this.#forget(wire);
    if (code === CLOSE.refused) this.stop();
    else if (code === CLOSE.busy) this.dialGently();
    else this.#probeLater(hadOpened || this.isBlocked);
    this.#events.failed(code);
  }

  /** Browsers delay sockets more and more after each one fails, so plain requests do the polling. */
  #probe(): void {
    const spell = this.#spell;
    // A request that hangs must not end the polling.
    this.#later(2 * this.#events.patienceMs() + this.#pollMs(), () => {
      this.#probe();
    });
    const attempts = spell?.unanswered;
    this.#world.network.probe((reachable) => {
      if (spell !== this.#spell || attempts !== spell?.unanswered) return;
      this.#unopened = reachable ? this.#unopened + 1 : 0;
      if (reachable) this.#dial();
      else this.#probeLater(false);
    });
  }

  #probeLater(gently: boolean): void {
    const tries = gently ? (this.#spell?.unanswered ?? 0) : 0;
    this.#later(this.#pollMs() * 1.5 ** tries, () => {
      this.#probe();
    });
  }

  #pollMs(): number {
    const outageMs = this.#world.clock.now() - (this.#spell?.since ?? 0);
    if (outageMs < 30 * SECOND_MS) return 500;
    return outageMs < 5 * MINUTE_MS ? 3 * SECOND_MS : 15 * SECOND_MS;
  }

  /** With jitter, so that a table of phones does not return in step. */
  #later(ms: number, task: () => void): void {
    this.#retry.set(Math.min(LONGEST_WAIT_MS, ms) * (0.75 + this.#world.random() / 2), task);
  }

  #forget(wire: Wire): void {
    this.#attempts = this.#attempts.filter((attempt) => attempt !== wire);
  }
}
