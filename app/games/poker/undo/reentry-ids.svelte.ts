import type { KeyValueStore } from '#shared/client/platform.ts';
import { discard, load, save } from '#shared/client/saved.ts';
import type { PokerRoom } from '../live.ts';

/** The undone events whose buy-ins and cash-outs the host has yet to decide on. They outlast a reload. */
class ReentryIds {
  all = $state.raw<string[]>([]);
  readonly #storage: KeyValueStore;
  readonly #key: string;

  constructor(storage: KeyValueStore, code: string) {
    this.#storage = storage;
    this.#key = `reentries:${code}`;
    this.all = load(storage, this.#key, []);
  }

  add(eventIds: string[]): void {
    if (eventIds.length === 0) return;
    this.all = [...this.all, ...eventIds];
    save(this.#storage, this.#key, this.all);
  }

  clear(): void {
    this.all = [];
    discard(this.#storage, this.#key);
  }
}

const byRoom = new WeakMap<PokerRoom, ReentryIds>();

export function reentryIds(live: PokerRoom): ReentryIds {
  const ids = byRoom.get(live) ?? new ReentryIds(live.storage, live.room.id);
  byRoom.set(live, ids);
  return ids;
}
