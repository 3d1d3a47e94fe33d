import type { KeyValueStore } from '#shared/client/platform.ts';

export function memoryStorage(): KeyValueStore {
  const kept = new Map<string, string>();
  return {
    get: (key) => kept.get(key) ?? null,
    set: (key, text) => void kept.set(key, text),
    remove: (key) => void kept.delete(key),
    keys: () => [...kept.keys()],
  };
}

/** Even looking at `localStorage` throws where storage is switched off. */
function attempt<Value>(use: (local: Storage) => Value): Value | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const unsaved = memoryStorage();

/** Whether something would be lost with the page, because storage is off or full. */
export function hasUnsaved(): boolean {
  return unsaved.keys().length > 0;
}

export function isUnsaved(key: string): boolean {
  return unsaved.get(key) !== null;
}

export const storage: KeyValueStore = {
  get: (key) => unsaved.get(key) ?? attempt((local) => local.getItem(key)),
  set(key, text) {
    const saved = attempt((local) => {
      local.setItem(key, text);
      return true;
    });
    if (saved) unsaved.remove(key);
    else unsaved.set(key, text);
  },
  remove(key) {
    unsaved.remove(key);
    attempt((local) => local.removeItem(key));
  },
  keys: () => [...new Set([...unsaved.keys(), ...(attempt(Object.keys) ?? [])])],
};
