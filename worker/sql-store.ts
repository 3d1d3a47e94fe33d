import { PackedStore, SecondWriter, type Batch } from '#shared/room/storage/packed-store.ts';

const FOLLOWS_THE_LAST = '?1 = 1 + (SELECT coalesce(max(id), 0) FROM log)';
/** A delete is billed as a write, so a new row takes the place of one that has been packed. */
const REUSE_ROW = `UPDATE log SET id = ?1, json = ?2 WHERE id = (SELECT min(id) FROM log) AND id <= ?3 AND ${FOLLOWS_THE_LAST}`;
const ADD_ROW = `INSERT INTO log SELECT ?1, ?2 WHERE ${FOLLOWS_THE_LAST}`;
const ADD_FIRST_ROW = 'INSERT INTO log SELECT ?1, ?2 WHERE NOT EXISTS (SELECT 1 FROM log)';

/** No table has an index, since an index costs a second write for every row. */
export class SqlStore extends PackedStore {
  readonly #storage: DurableObjectStorage;
  #hasTables: boolean;

  constructor(storage: DurableObjectStorage) {
    super();
    this.#storage = storage;
    this.#hasTables = storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'").toArray().length > 0;
  }

  protected readSnapshot(): string | undefined {
    if (!this.#hasTables) return undefined;
    return this.#storage.sql.exec<{ json: string }>('SELECT json FROM snapshot').toArray()[0]?.json;
  }

  protected readLoose(first: number, last: number): Map<number, string> {
    const query = 'SELECT id, json FROM log WHERE id BETWEEN ? AND ? ORDER BY id';
    return new Map(this.#storage.sql.exec(query, first, last).raw<[number, string]>());
  }

  protected readPack(index: number): Uint8Array {
    const query = 'SELECT bytes FROM packs WHERE id = ?';
    return new Uint8Array(this.#storage.sql.exec<{ bytes: ArrayBuffer }>(query, index).one().bytes);
  }

  protected writeBatch({ added, isFirst, rewritten, packs, snapshot, packedAfter, isArchived }: Batch): void {
    const { sql } = this.#storage;
    const writeAll = (): void => {
      // Only now, so that a mistyped code leaves nothing behind.
      if (!this.#hasTables) {
        sql.exec('CREATE TABLE log (id INTEGER PRIMARY KEY, json TEXT NOT NULL)');
        sql.exec('CREATE TABLE snapshot (id INTEGER PRIMARY KEY, json TEXT NOT NULL)');
      }
      const isAdded = isFirst
        ? sql.exec(ADD_FIRST_ROW, ...added).rowsWritten > 0
        : sql.exec(REUSE_ROW, ...added, packedAfter).rowsWritten > 0 ||
          sql.exec(ADD_ROW, ...added).rowsWritten > 0;
      if (!isAdded) throw new SecondWriter(added[0]);
      for (const [id, json] of rewritten) sql.exec('UPDATE log SET json = ? WHERE id = ?', json, id);
      if (packs.size > 0)
        sql.exec('CREATE TABLE IF NOT EXISTS packs (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL)');
      for (const [index, bytes] of packs) sql.exec('REPLACE INTO packs VALUES (?, ?)', index, bytes);
      if (snapshot) sql.exec('REPLACE INTO snapshot VALUES (1, ?)', snapshot);
      if (isArchived) sql.exec('DELETE FROM log WHERE id <= ?', packedAfter);
    };
    // One statement that writes is atomic already.
    if (rewritten.size + packs.size === 0 && !snapshot) writeAll();
    else this.#storage.transactionSync(writeAll);
    this.#hasTables = true;
  }

  protected eraseAll(): void {
    this.#hasTables = false;
    void this.#storage.deleteAll();
  }
}
