import type { Row, Snapshot, Store } from '#shared/room/storage/store.ts';

/** Two tables and no index, since an index costs a second write for every row. */
export class SqlStore implements Store {
  readonly #storage: DurableObjectStorage;
  #hasTables: boolean;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#hasTables = storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'").toArray().length > 0;
  }

  snapshot(): Snapshot | null {
    return this.#hasTables ? (this.#read<Snapshot>('SELECT json FROM snapshot')[0] ?? null) : null;
  }

  rows(first: number, last: number): Row[] {
    return this.#read<Row>('SELECT json FROM log WHERE id BETWEEN ? AND ? ORDER BY id', first, last);
  }

  write(rows: Row[], snapshot: Snapshot | null): void {
    const { sql } = this.#storage;
    const writeAll = (): void => {
      // Only now, so that a mistyped code leaves nothing behind.
      if (!this.#hasTables) {
        sql.exec('CREATE TABLE log (id INTEGER PRIMARY KEY, json TEXT NOT NULL)');
        sql.exec('CREATE TABLE snapshot (id INTEGER PRIMARY KEY, json TEXT NOT NULL)');
      }
      for (const row of rows) sql.exec('REPLACE INTO log VALUES (?, ?)', row.id, JSON.stringify(row));
      if (snapshot) sql.exec('REPLACE INTO snapshot VALUES (1, ?)', JSON.stringify(snapshot));
    };
    // One statement is atomic already.
    if (rows.length === 1 && !snapshot) writeAll();
    else this.#storage.transactionSync(writeAll);
    this.#hasTables = true;
  }

  erase(): void {
    this.#hasTables = false;
    void this.#storage.deleteAll();
  }

  #read<Value>(query: string, ...bindings: number[]): Value[] {
    const found = this.#storage.sql.exec<{ json: string }>(query, ...bindings).toArray();
    return found.map(({ json }) => JSON.parse(json) as Value);
  }
}
