import { History } from '#app/lib/room/state/history.svelte.ts';
import { recordsIn, type PokerRecords } from '#shared/games/poker/bank/records.ts';
import { LIMITS } from '#shared/protocol/limits.ts';
import type { PokerRoom } from '../live.ts';

export type Dated<Record> = Record & { eventId: string; at: number };

/** Tonight's records of one kind, oldest first, fetched from the newest back. Undone ones are left out. */
export class Tonight<Kind extends 'hand' | 'ledger'> {
  readonly #history: History;
  readonly #kind: Kind;
  readonly #night: number;
  readonly #fetched = $derived.by(() => recordsIn(this.#history.entries, this.#kind));
  readonly records = $derived.by(() => this.#fetched.filter(({ night }) => night === this.#night));

  constructor(live: PokerRoom, kind: Kind) {
    this.#history = new History(live, kind);
    this.#kind = kind;
    this.#night = live.room.night;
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
