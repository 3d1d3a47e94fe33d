import { isUnsaved, storage } from '#app/lib/phone/storage.ts';
import { discard, keysUnder, SAVED } from '#shared/client/saved.ts';
import { GAMES } from '#shared/games/registry.ts';
import { Journal } from '#shared/room/storage/journal.ts';
import { TextStore, type Shelf } from '#shared/room/storage/text-store.ts';
import { Views } from '#shared/room/views/views.ts';

const PREFIX = 'local:';
/** Every other value can be done without, so this one is kept twice. */
const [SNAPSHOT, SPARE] = ['snapshot', 'spare-snapshot'];

const keyOf = (name: string | number): string => SAVED + PREFIX + name;
export const hasStored = (name: string | number): boolean => storage.get(keyOf(name)) !== null;
export const hasStoredRoom = (): boolean => hasStored(SNAPSHOT);

const shelf: Shelf = {
  get: (name) => storage.get(keyOf(name)) ?? undefined,
  set(name, text) {
    if (name === SNAPSHOT) storage.remove(keyOf(SPARE));
    // With storage off the whole room is in memory. A room half in each would not reload, so once saved it throws.
    if (hasStoredRoom() && !isUnsaved(keyOf(SNAPSHOT))) localStorage.setItem(keyOf(name), text);
    else storage.set(keyOf(name), text);
    if (name !== SNAPSHOT) return;
    storage.set(keyOf(SPARE), text);
    if (isUnsaved(keyOf(SPARE))) storage.remove(keyOf(SPARE));
  },
  delete: (name) => discard(storage, PREFIX + name),
  clear: () => keysUnder(storage, PREFIX).forEach((key) => discard(storage, key)),
};

/** A store remembers what it has read, so each opening has its own. */
export const localStore = (): TextStore => new TextStore(shelf);

function openWhole(): Journal | null {
  const journal = Journal.open(localStore(), GAMES);
  if (!journal && hasStoredRoom()) throw new Error('The snapshot is damaged');
  if (journal && hasStored(journal.lastRow + 1)) throw new Error('The last row is damaged');
  if (journal) new Views(journal).whole(null);
  return journal;
}

/** Puts the snapshot back, and drops a damaged row with those after it. Says whether any were dropped. */
function repair(): boolean {
  const spare = shelf.get(SPARE);
  if (spare?.startsWith('{"row":')) shelf.set(SNAPSHOT, spare);
  const store = localStore();
  let id = (store.snapshot()?.row ?? NaN) + 1;
  while (store.rows(id, id).length > 0) id++;
  const hasLoss = hasStored(id);
  while (hasStored(id)) shelf.delete(String(id++));
  return hasLoss;
}

/** Throws if the room cannot be opened even after repair. */
export function openLocalRoom(onLoss: () => void): Journal | null {
  try {
    return openWhole();
  } catch {
    if (repair()) onLoss();
    return openWhole();
  }
}
