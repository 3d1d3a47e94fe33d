import { strFromU8, strToU8 } from 'fflate';
import { PackedStore, SecondWriter, type Batch } from './packed-store.ts';

/** A `Map` of strings is one. */
export interface Shelf {
  get(key: string): string | undefined;
  set(key: string, text: string): unknown;
  delete(key: string): unknown;
  clear(): void;
}

/** With no text, the key is deleted. */
type Edit = [key: string, text: string | undefined];

const AS_LATIN1 = true;

/** Keeps a room as text under keys, for play on one device and for tests. */
export class TextStore extends PackedStore {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    super();
    this.#shelf = shelf;
  }

  protected readSnapshot(): string | undefined {
    return this.#shelf.get('snapshot');
  }

  protected readLoose(first: number, last: number): Map<number, string> {
    const rows = new Map<number, string>();
    for (let id = first; id <= last; id++) {
      const json = this.#shelf.get(String(id));
      if (json === undefined) break;
      rows.set(id, json);
    }
    return rows;
  }

  protected readPack(index: number): Uint8Array | undefined {
    const text = this.#shelf.get(`pack:${index}`);
    return text === undefined ? undefined : strToU8(text, AS_LATIN1);
  }

  /** In this order, a page that dies part-way leaves a room that opens whole. */
  protected writeBatch({
    added,
    isFirst,
    rewritten,
    packs,
    snapshot,
    packedBefore,
    packedAfter,
  }: Batch): void {
    const [id] = added;
    const has = (key: string | number): boolean => this.#shelf.get(String(key)) !== undefined;
    if (has(id) || (isFirst ? has('snapshot') : !has(id - 1))) throw new SecondWriter(id);
    const writes = [added, ...rewritten].map(([id, json]): Edit => [String(id), json]);
    for (const [index, bytes] of packs) writes.push([`pack:${index}`, strFromU8(bytes, AS_LATIN1)]);
    if (snapshot) writes.push(['snapshot', snapshot]);
    const deletes: Edit[] = [];
    for (let id = packedBefore + 1; id <= packedAfter; id++) deletes.push([String(id), undefined]);
    try {
      this.#apply([...writes, ...deletes]);
    } catch (error) {
      if (deletes.length === 0) throw error;
      // A full shelf has room for the packs only where their rows were.
      this.#apply([...deletes, ...writes]);
    }
  }

  protected eraseAll(): void {
    this.#shelf.clear();
  }

  #apply(edits: Edit[]): void {
    const replaced: Edit[] = [];
    try {
      for (const edit of edits) {
        const old = this.#shelf.get(edit[0]);
        this.#put(edit);
        replaced.push([edit[0], old]);
      }
    } catch (error) {
      for (const edit of replaced.reverse()) this.#put(edit);
      throw error;
    }
  }

  #put([key, text]: Edit): void {
    if (text === undefined) this.#shelf.delete(key);
    else this.#shelf.set(key, text);
  }
}
