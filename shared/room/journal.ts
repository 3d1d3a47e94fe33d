import { applyPatch, diff } from '../protocol/patch.ts';
import { STORED_FORMAT, type RoomState } from './state.ts';
import type { Row, Snapshot, Store } from './store.ts';

/** Bounds the rows read on waking, and adds this fraction of a write to each action. */
const ROWS_PER_SNAPSHOT = 50;

export class StorageFailure extends Error {}

export type RowNotes = Omit<Row, 'id' | 'at' | 'game' | 'patch'>;

/** The room's state, which only ever moves by storing a row first. */
export class Journal {
  readonly store: Store;
  #latest: Snapshot;

  /** For a new room, `latest` is at row 0 and nothing is stored until the first commit. */
  constructor(store: Store, latest: Snapshot) {
    this.store = store;
    this.#latest = latest;
  }

  static open(store: Store): Journal | null {
    const snapshot = store.snapshot();
    if (!snapshot) return null;
    if (snapshot.state.format !== STORED_FORMAT) {
      throw new Error(
        `This room is stored in format ${snapshot.state.format}, which this version cannot read`,
      );
    }
    const latest = store
      .rows(snapshot.row + 1, Number.MAX_SAFE_INTEGER)
      .reduce(
        ({ state }, row) => ({ row: row.id, at: row.at, state: applyPatch(state, row.patch) }),
        snapshot,
      );
    return new Journal(store, latest);
  }

  get state(): RoomState {
    return this.#latest.state;
  }

  get lastRow(): number {
    return this.#latest.row;
  }

  get lastActiveAt(): number {
    return this.#latest.at;
  }

  row(id: number): Row | undefined {
    return this.store.rows(id, id)[0];
  }

  commit(state: RoomState, at: number, notes: RowNotes, rewritten: Row[] = []): void {
    const id = this.lastRow + 1;
    const row: Row = { id, at, game: state.game, patch: diff(this.state, state), ...notes };
    const latest = { row: id, at, state };
    try {
      this.store.write([...rewritten, row], id % ROWS_PER_SNAPSHOT === 1 ? latest : null);
    } catch (cause) {
      throw new StorageFailure('The room could not be stored', { cause });
    }
    this.#latest = latest;
  }
}
