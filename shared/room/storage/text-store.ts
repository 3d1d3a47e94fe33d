import type { Row, Snapshot, Store } from './store.ts';

/** A `Map` of strings is one. */
export interface Shelf {
  get(key: string): string | undefined;
  set(key: string, text: string): unknown;
  delete(key: string): unknown;
  clear(): void;
}

/** Keeps a room as text under keys, for play on one device and for tests. */
export class TextStore implements Store {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  snapshot(): Snapshot | null {
    return JSON.parse(this.#shelf.get('snapshot') ?? 'null') as Snapshot | null;
  }

  rows(first: number, last: number): Row[] {
    const rows: Row[] = [];
    for (let id = Math.max(1, first); id <= last; id++) {
      const text = this.#shelf.get(String(id));
      if (text === undefined) break;
      rows.push(JSON.parse(text) as Row);
    }
    return rows;
  }

  write(rows: Row[], snapshot: Snapshot | null): void {
    const entries: [string, unknown][] = rows.map((row) => [String(row.id), row]);
    if (snapshot) entries.push(['snapshot', snapshot]);
    const replaced: [string, string | undefined][] = [];
    try {
      for (const [key, value] of entries) {
        replaced.push([key, this.#shelf.get(key)]);
        this.#shelf.set(key, JSON.stringify(value));
      }
    } catch (error) {
      for (const [key, old] of replaced) {
        if (old === undefined) this.#shelf.delete(key);
        else this.#shelf.set(key, old);
      }
      throw error;
    }
  }

  erase(): void {
    this.#shelf.clear();
  }
}
