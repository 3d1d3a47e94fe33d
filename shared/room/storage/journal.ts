import { LIMITS } from '../../protocol/limits.ts';
import { applyPatch, diff } from '../../protocol/patch.ts';
import type { Games } from '../../rules/game.ts';
import type { RoomState } from '../state.ts';
import { migrateRoom } from './migrate.ts';
import type { IdleStage, Row, Snapshot, Store } from './store.ts';

/** Bounds the rows read on waking, and adds this fraction of a write to each action. */
const ROWS_PER_SNAPSHOT = 50;

/** A little more than undo reaches, so that the furthest undo can still be redone. */
const ROWS_KEPT_FOR_UNDO = LIMITS.undoEvents + 500;

export class StorageFailure extends Error {}

export type RowNotes = Omit<Row, 'id' | 'at' | 'game' | 'patch'>;

/** The room's state, which only ever moves by storing a row first. */
export class Journal {
  readonly store: Store;
  readonly games: Games;
  #latest: Snapshot;
  #idleStage: IdleStage | undefined;

  /** For a new room, `latest` is at row 0 and nothing is stored until the first commit. */
  constructor(store: Store, games: Games, latest: Snapshot) {
    this.games = games;
    this.store = store;
    this.#latest = latest;
  }

  static open(store: Store, games: Games): Journal | null {
    const snapshot = store.snapshot();
    if (!snapshot) return null;
    const journal = new Journal(store, games, snapshot);
    for (const row of store.rows(snapshot.row, Number.MAX_SAFE_INTEGER)) journal.#replay(row);
    journal.#migrate();
    return journal;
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

  get idleStage(): IdleStage | undefined {
    return this.#idleStage;
  }

  row(id: number): Row | undefined {
    return this.store.rows(id, id)[0];
  }

  commit(state: RoomState, at: number, notes: RowNotes, rewritten: Row[] = []): void {
    const id = this.#latest.row + 1;
    const row: Row = { id, at, game: state.game, patch: diff(this.state, state), ...notes };
    const latest = { row: id, at, state };
    // A snapshot is also the store's chance to shrink what has become history.
    const { format, undoAfterRow } = this.state;
    const isSnapshotDue =
      id % ROWS_PER_SNAPSHOT === 1 || state.format !== format || state.undoAfterRow !== undoAfterRow;
    const undoAfter = Math.max(state.undoAfterRow, id - ROWS_KEPT_FOR_UNDO);
    try {
      this.store.write([...rewritten, row], isSnapshotDue ? { ...latest, undoAfter } : null);
    } catch (cause) {
      throw new StorageFailure('The room could not be stored', { cause });
    }
    this.#latest = latest;
    this.#idleStage = row.idle;
  }

  #replay({ id, at, patch, idle }: Row): void {
    this.#idleStage = idle;
    if (id === this.lastRow) return;
    if (id !== this.lastRow + 1) throw new Error(`Row ${this.lastRow + 1} of this room is damaged`);
    this.#latest = { row: id, at, state: applyPatch(this.state, patch) };
  }

  /** A migration is one more row, so it happens whole or not at all, and older rows stay as they were. */
  #migrate(): void {
    const stored = this.state;
    const row = this.lastRow + 1;
    const state = migrateRoom(this, stored, row);
    if (state === stored) return;
    const { game, undo: previous } = state;
    if (!previous) {
      this.commit(state, this.lastActiveAt, {});
      return;
    }
    // Undo goes on from here in the old format.
    const patch = diff(state.games[game], stored.games[game]);
    const format = stored.format === 1 ? 1 : stored.formats[game];
    const undo = { patch, previous, isStep: false, format };
    this.commit({ ...state, undo: { ...previous, row } }, this.lastActiveAt, { undo });
  }
}
