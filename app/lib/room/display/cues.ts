import { SECOND_MS } from '#shared/protocol/limits.ts';
import type { HistoryEntry } from '#shared/protocol/messages.ts';
import type { Fact } from '#shared/text/fact.ts';

/** A moment for the room to look up. Each lights the screen's edge, and one with a title takes its middle. */
export interface Cue {
  title?: string;
  detail?: string;
  look?: 'tile' | 'ball' | 'win';
  /** It outdates the cues before it, as a win or an undo does. */
  cutsIn?: boolean;
}

const SHOWN_MS = { edge: 1.2 * SECOND_MS, ball: 1.6 * SECOND_MS, tile: 2.6 * SECOND_MS, win: 3 * SECOND_MS };
const HURRIED_MS = 1.2 * SECOND_MS;
const MOST_WAITING = 3;

/** The facts of one entry of the log that have any of these keys. */
export function factsIn({ facts }: Pick<HistoryEntry, 'facts'>, ...keys: string[]): Fact[] {
  return facts.flatMap((told) => (typeof told !== 'string' && keys.includes(told.key) ? told : []));
}

/** Shows cues one at a time. In a burst it hurries, and drops the oldest rather than fall behind the game. */
export class CueQueue {
  readonly #show: (cue: Cue | null) => void;
  #waiting: Cue[] = [];
  #timers: ReturnType<typeof setTimeout>[] = [];
  #mayMoveOn = true;

  constructor(show: (cue: Cue | null) => void) {
    this.#show = show;
  }

  add(cue: Cue): void {
    this.#waiting = cue.cutsIn ? [cue] : [...this.#waiting, cue].slice(-MOST_WAITING);
    if (cue.cutsIn || this.#mayMoveOn) this.#next();
  }

  clear(): void {
    this.#waiting = [];
    this.#next();
  }

  #next(): void {
    this.#timers.forEach(clearTimeout);
    const cue = this.#waiting.shift() ?? null;
    this.#mayMoveOn = cue === null;
    this.#show(cue);
    if (!cue) return;
    const shownMs = SHOWN_MS[cue.title ? (cue.look ?? 'tile') : 'edge'];
    const hurry = (): void => {
      this.#mayMoveOn = true;
      if (this.#waiting.length > 0) this.#next();
    };
    this.#timers = [setTimeout(() => this.#next(), shownMs)];
    if (cue.look !== 'win') this.#timers.push(setTimeout(hurry, HURRIED_MS));
  }
}
