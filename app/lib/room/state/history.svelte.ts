import type { HistoryEntry } from '#shared/protocol/messages.ts';
import type { LiveRoom } from './live-room.svelte.ts';

/** A room's history, newest first, fetched a page at a time. */
export class History {
  entries = $state.raw<HistoryEntry[]>([]);
  isLoading = $state(false);
  hasMore = $state(true);
  readonly #live: LiveRoom;
  readonly #kind: string | undefined;
  #before: string | undefined;

  /** With a kind, only the entries that hold such a record. */
  constructor(live: LiveRoom, kind?: string) {
    this.#live = live;
    this.#kind = kind;
  }

  async loadMore(limit?: number): Promise<void> {
    if (this.isLoading || !this.hasMore) return;
    this.isLoading = true;
    const had = this.entries.length;
    while (this.hasMore && this.entries.length === had) {
      const { entries, next } = await this.#live.client.history({
        before: this.#before,
        kind: this.#kind,
        limit,
      });
      this.entries = [...this.entries, ...entries];
      this.#before = next ?? undefined;
      this.hasMore = next !== null;
    }
    this.isLoading = false;
  }
}
