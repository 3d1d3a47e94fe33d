import { History } from '#app/lib/room/state/history.svelte.ts';
import { isTick, recordsIn, type PokerRecords } from '#shared/games/poker/night/records.ts';
import { LIMITS } from '#shared/protocol/limits.ts';
import type { PokerRoom } from '../live.ts';

export type Dated<Record> = Record & { eventId: string; at: number };

/** One night's records of one kind, oldest first, fetched from the newest back. Undone ones are left out. */
export class NightHistory<Kind extends 'hand' | 'ledger'> {
  readonly #history: History;
  readonly #kind: Kind;
  readonly #night: number;
  // A payment can be ticked off nights later, so it says nothing of how far back the pages have come.
  readonly #fetched = $derived.by(() =>
    recordsIn(this.#history.entries, this.#kind).filter((record) => !('type' in record && isTick(record))),
  );
  readonly records = $derived.by(() => this.#fetched.filter(({ night }) => night === this.#night));

  constructor(live: PokerRoom, kind: Kind, night: number) {
    this.#history = new History(live, kind);
    this.#kind = kind;
    this.#night = night;
  }

  get isLoading(): boolean {
    return this.#history.isLoading;
  }

  get hasMore(): boolean {
    return this.#history.hasMore && (this.#fetched[0]?.night ?? this.#night) >= this.#night;
  }

  async loadMore(limit: number): Promise<void> {
    const had = this.records.length;
    while (this.hasMore && !this.isLoading && this.records.length === had)
      await this.#history.loadMore(limit);
  }

  async loadAll(): Promise<Dated<PokerRecords[Kind]>[]> {
    while (this.hasMore) await this.#history.loadMore(LIMITS.historyPage);
    return this.records;
  }
}
