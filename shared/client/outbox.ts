import type { ActionId } from '../protocol/messages.ts';
import type { PlayerId } from '../protocol/view.ts';
import { randomToken } from '../random.ts';
import { discard, keysUnder, load, outboxPrefix, save } from './saved.ts';
import type { ClientPlatform } from './platform.ts';

export interface Tap {
  type: string;
  payload: unknown;
  moment?: number | undefined;
  as?: PlayerId | undefined;
  /** A later tap with the same key replaces this one while it waits. */
  key?: string | undefined;
  /** Its refusal has been told once already. */
  told?: true;
}

export interface Action extends Tap, ActionId {
  /** Orders actions across streams. It is a count rather than a time, since a phone's clock can go back. */
  order: number;
  /** Refused by a locked round, and kept in case the round resumes. */
  held?: true;
}

export const WITHDRAW = 'withdraw';

const SAVED_ACTION = { type: '', payload: {}, stream: '', number: 0, order: 0 };

export function isSameAction(a: ActionId, b: Partial<ActionId>): boolean {
  return a.stream === b.stream && a.number === b.number;
}

/** Actions not yet answered. Each has a key of its own in storage, so tabs never overwrite each other. */
export class Outbox {
  readonly #platform: ClientPlatform;
  readonly #prefix: string;
  readonly #stream: string;
  #count = 0;
  #actions: Action[] = [];

  constructor(platform: ClientPlatform, code: string) {
    this.#platform = platform;
    this.#prefix = outboxPrefix(code);
    this.#stream = randomToken(10, platform.random);
    this.adoptSaved();
  }

  get waiting(): Action[] {
    return this.#actions.filter(({ held }) => !held);
  }

  /** Queues the held actions anew. They keep their moment, so the room turns them down in a later round. */
  release(): void {
    for (const action of this.#actions.filter(({ held }) => held)) {
      const { type, payload, moment, as, key } = action;
      if (this.#standsSaved(action)) this.add({ type, payload, moment, as, key, told: true });
      this.remove(action);
    }
  }

  /** Takes on what other tabs have left. Sending an action that they also send is harmless. */
  adoptSaved(): void {
    const { storage } = this.#platform;
    const others = keysUnder(storage, this.#prefix)
      .flatMap((key) => load<Action | null>(storage, key, null, SAVED_ACTION) ?? [])
      .filter((saved) => !this.find(saved));
    this.#actions = [...this.#actions, ...others].sort((a, b) => a.order - b.order);
  }

  add(tap: Tap): Action {
    this.adoptSaved();
    const order = (this.#actions.at(-1)?.order ?? 0) + 1;
    const action = { ...tap, stream: this.#stream, number: ++this.#count, order };
    const replaced = this.#actions.filter(({ key }) => key !== undefined && key === tap.key);
    save(this.#platform.storage, this.#keyOf(action), action);
    this.#actions.push(action);
    for (const old of replaced) this.#withdraw(old);
    return action;
  }

  find(id: Partial<ActionId>): Action | undefined {
    return this.#actions.find((action) => isSameAction(action, id));
  }

  hold(action: Action): void {
    action.held = true;
    if (this.#standsSaved(action)) save(this.#platform.storage, this.#keyOf(action), action);
  }

  /**
   * After the room has lost part of its history, a moment from that part may come to name another turn. So the room is
   * left to refuse what waits, but for taps that only set something, such as a mark.
   */
  expireMoments(): void {
    for (const action of this.waiting.filter(({ key }) => key === undefined)) {
      action.moment = 0;
      if (this.#standsSaved(action)) save(this.#platform.storage, this.#keyOf(action), action);
    }
  }

  remove(action: Action): void {
    this.#actions = this.#actions.filter((other) => other !== action);
    discard(this.#platform.storage, this.#keyOf(action));
  }

  /** The room keeps order only within a stream, so a late copy from another could undo its replacement. */
  #withdraw(action: Action): void {
    if (action.held || action.stream === this.#stream) {
      this.remove(action);
      return;
    }
    Object.assign(action, { type: WITHDRAW, payload: {}, key: undefined });
    save(this.#platform.storage, this.#keyOf(action), action);
  }

  /** False once another tab has finished with it or replaced it. */
  #standsSaved(action: Action): boolean {
    return load<Action | null>(this.#platform.storage, this.#keyOf(action), null)?.type === action.type;
  }

  #keyOf({ stream, number }: ActionId): string {
    return `${this.#prefix}${stream}:${number}`;
  }
}
