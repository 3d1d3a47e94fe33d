import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Row, Snapshot, Store } from './store.ts';

const ROWS_PER_PACK = 50;
/** Bounds the work of one write. A longer backlog waits for the next snapshot. */
const PACKS_PER_WRITE = 200;

/** How many packs there are, and how many of those have been trimmed. It is stored with the snapshot. */
interface Progress {
  packed: number;
  trimmed: number;
}

/** All that one write stores. Rows and the snapshot are JSON. */
export interface Batch {
  added: [id: number, json: string];
  /** The added row follows none, so the store must be empty. */
  isFirst: boolean;
  rewritten: Map<number, string>;
  packs: Map<number, Uint8Array>;
  snapshot: string | null;
  /** Loose rows up to this id are in stored packs already, and up to the next will be once this batch is. */
  packedBefore: number;
  packedAfter: number;
  /** The room may now lie idle for a year, so space matters more than writes. */
  isArchived: boolean;
}

export class SecondWriter extends Error {
  constructor(id: number) {
    super(`Row ${id} does not follow the last one stored. Another process may have this room open.`);
  }
}

const packOf = (id: number): number => Math.floor((id - 1) / ROWS_PER_PACK);
const placeOf = (id: number): number => (id - 1) % ROWS_PER_PACK;

/** A damaged row reads as missing, so that it costs a line of history and not the room. */
function parseRow(json: string | undefined, id: number): Row | undefined {
  try {
    const row = JSON.parse(json ?? '') as Row;
    return row.id === id && Array.isArray(row.patch) ? row : undefined;
  } catch {
    return undefined;
  }
}

function unpack(bytes: Uint8Array | undefined): string[] {
  try {
    return bytes ? strFromU8(inflateSync(bytes)).split('\n') : [];
  } catch {
    return [];
  }
}

/** Every action pays a share of a first packing, so that one is quick. A trimmed pack is there to stay. */
function pack(rows: string[], isTrimmed: boolean): Uint8Array {
  return deflateSync(strToU8(rows.map((json) => json.replaceAll('\n', '')).join('\n')), {
    level: isTrimmed ? 9 : 3,
  });
}

/** Keeps what history and the duplicate guard read. */
function trim(json: string, id: number): string {
  const row = parseRow(json, id);
  return row ? JSON.stringify({ ...row, patch: [], undo: undefined, redo: undefined }) : '';
}

/**
 * The newest rows are loose, so that an action writes one. With each snapshot the rows before it are compressed
 * into packs, and packs that undo no longer reaches are trimmed of their patches.
 */
export abstract class PackedStore implements Store {
  #knownProgress: Progress | null = null;
  /** Undo and history walk through a pack row by row. */
  #lastRead: { index: number; rows: string[] } | null = null;
  /** Packs that are stored with the first write. */
  #prelude = new Map<number, Uint8Array>();

  protected abstract readSnapshot(): string | undefined;
  protected abstract readLoose(first: number, last: number): Map<number, string>;
  protected abstract readPack(index: number): Uint8Array | undefined;
  /** Stores all or nothing. Throws `SecondWriter` unless the added row follows the last one stored. */
  protected abstract writeBatch(batch: Batch): void;
  protected abstract eraseAll(): void;

  snapshot(): Snapshot | null {
    const stored = JSON.parse(this.readSnapshot() ?? 'null') as (Snapshot & Partial<Progress>) | null;
    this.#knownProgress = { packed: stored?.packed ?? 0, trimmed: stored?.trimmed ?? 0 };
    this.#lastRead = null;
    return stored;
  }

  rows(first: number, last: number): Row[] {
    const lastPacked = this.#progress.packed * ROWS_PER_PACK;
    const rows: (Row | undefined)[] = [];
    for (let id = Math.max(1, first); id <= Math.min(last, lastPacked); id++) {
      rows.push(parseRow(this.#packedRows(packOf(id))[placeOf(id)], id));
    }
    if (last > lastPacked) {
      for (const [id, json] of this.readLoose(Math.max(first, lastPacked + 1), last))
        rows.push(parseRow(json, id));
    }
    return rows.filter((row) => row !== undefined);
  }

  /** Gives a new room a history: these rows, numbered from 1. Returns the id that its first row must follow. */
  beginWith(rows: Iterable<Row>): number {
    this.#prelude = new Map();
    const waiting: string[] = [];
    const packWaiting = (): unknown => this.#prelude.set(this.#prelude.size, pack(waiting.splice(0), false));
    for (const row of rows) if (waiting.push(JSON.stringify(row)) === ROWS_PER_PACK) packWaiting();
    if (waiting.length > 0) packWaiting();
    const { size } = this.#prelude;
    this.#knownProgress = { packed: size, trimmed: size };
    this.#lastRead = null;
    return size * ROWS_PER_PACK;
  }

  write(rows: Row[], snapshot: Snapshot | null): void {
    const added = rows.at(-1);
    if (!added) return;
    const before = this.#progress;
    const after = snapshot ? progressAt(snapshot, before) : before;
    const rewritten = new Map(rows.slice(0, -1).map((row) => [row.id, JSON.stringify(row)]));
    const packs = this.#changedPacks(before, after, rewritten);
    const packedAfter = after.packed * ROWS_PER_PACK;
    for (const id of rewritten.keys()) if (id <= packedAfter) rewritten.delete(id);
    this.writeBatch({
      added: [added.id, JSON.stringify(added)],
      isFirst: added.id === 1 || this.#prelude.size > 0,
      rewritten,
      packs: new Map([...this.#prelude, ...packs]),
      snapshot: snapshot && JSON.stringify({ ...snapshot, ...after }),
      packedBefore: before.packed * ROWS_PER_PACK,
      packedAfter,
      isArchived: added.idle === 'archived',
    });
    this.#knownProgress = after;
    this.#prelude.clear();
    if (packs.size > 0) this.#lastRead = null;
  }

  erase(): void {
    this.eraseAll();
    this.#knownProgress = this.#lastRead = null;
  }

  get #progress(): Progress {
    if (!this.#knownProgress) this.snapshot();
    return this.#knownProgress ?? { packed: 0, trimmed: 0 };
  }

  #packedRows(index: number): string[] {
    if (this.#lastRead?.index !== index)
      this.#lastRead = { index, rows: unpack(this.#prelude.get(index) ?? this.readPack(index)) };
    return this.#lastRead.rows;
  }

  #changedPacks(before: Progress, after: Progress, rewritten: Map<number, string>): Map<number, Uint8Array> {
    const changed = new Set([...rewritten.keys()].map(packOf).filter((index) => index < after.packed));
    for (let index = before.packed; index < after.packed; index++) changed.add(index);
    for (let index = before.trimmed; index < after.trimmed; index++) changed.add(index);
    const packs = new Map<number, Uint8Array>();
    for (const index of changed) {
      const first = index * ROWS_PER_PACK + 1;
      const loose = index < before.packed ? null : this.readLoose(first, first + ROWS_PER_PACK - 1);
      const rows = Array.from({ length: ROWS_PER_PACK }, (_, place) => {
        const id = first + place;
        const json = rewritten.get(id) ?? (loose ? loose.get(id) : this.#packedRows(index)[place]) ?? '';
        return index < after.trimmed ? trim(json, id) : json;
      });
      packs.set(index, pack(rows, index < after.trimmed));
    }
    return packs;
  }
}

/** The snapshot's own row stays loose, so that the last row stored always is. */
function progressAt({ row, undoAfter = 0 }: Snapshot, before: Progress): Progress {
  const packed = Math.min(packOf(row), before.packed + PACKS_PER_WRITE);
  const trimmable = Math.min(packOf(undoAfter + 1), packed, before.trimmed + PACKS_PER_WRITE);
  return { packed, trimmed: Math.max(before.trimmed, trimmable) };
}
