import { DatabaseSync } from 'node:sqlite';

/** As much of a Durable Object's storage as `SqlStore` uses, on Node's SQLite. */
export function sqliteStorage(onWritten: (rows: number) => void) {
  const database = new DatabaseSync(':memory:');
  const first = (query: string) => Object.values(database.prepare(query).get())[0];
  // The runtime's own tables, for the object's name and its alarm.
  database.exec('CREATE TABLE kv (key TEXT PRIMARY KEY) WITHOUT ROWID; CREATE TABLE metadata (key INTEGER)');

  function exec(query: string, ...values) {
    const before = first('SELECT total_changes()');
    const rows = database.prepare(query).all(...values);
    const rowsWritten = first('SELECT total_changes()') - before;
    onWritten(rowsWritten);
    return { rowsWritten, toArray: () => rows, one: () => rows[0], raw: () => rows.map(Object.values) };
  }

  return {
    sql: { exec },
    transactionSync: (write) => write(),
    /** Whole pages in use, as workerd's `databaseSize` counts them. */
    bytes: () => (first('PRAGMA page_count') - first('PRAGMA freelist_count')) * first('PRAGMA page_size'),
  };
}
