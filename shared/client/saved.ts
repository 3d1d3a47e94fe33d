import type { KeyValueStore } from './platform.ts';

/** Only room views have changed shape since the first release, and each of those names its own format. */
export const SAVED = 'tableside:1:';

/** Whether a value has each part that the example has, of the same kind. Anything fits null. */
function fits(value: unknown, example: unknown): boolean {
  if (example === null || example === undefined) return true;
  if (Array.isArray(example)) return Array.isArray(value) && value.every((item) => fits(item, example[0]));
  if (typeof example !== 'object') return typeof value === typeof example;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return Object.entries(example).every(([key, part]) => fits(Reflect.get(value, key), part));
}

/** A value that is missing, unreadable or not shaped like the example gives the fallback. */
export function load<Value>(
  storage: KeyValueStore,
  key: string,
  fallback: Value,
  example: unknown = fallback,
): Value {
  try {
    const value: unknown = JSON.parse(storage.get(SAVED + key) ?? 'null');
    return value !== null && fits(value, example) ? (value as Value) : fallback;
  } catch {
    return fallback;
  }
}

export function save(storage: KeyValueStore, key: string, value: unknown): void {
  storage.set(SAVED + key, JSON.stringify(value));
}

export function discard(storage: KeyValueStore, key: string): void {
  storage.remove(SAVED + key);
}

export function keysUnder(storage: KeyValueStore, prefix: string): string[] {
  return storage
    .keys()
    .filter((key) => key.startsWith(SAVED + prefix))
    .map((key) => key.slice(SAVED.length));
}

export function roomKey(code: string): string {
  return `room:${code}`;
}

/** Whose seat a shared device is showing. */
export function seatKey(code: string): string {
  return `seat:${code}`;
}

/** The last action that the room told this phone it had stored. */
export function receiptKey(code: string): string {
  return `receipt:${code}`;
}

/** Set while the player has yet to read that the server lost some of this room. */
export function restoredKey(code: string): string {
  return `restored:${code}`;
}

export function outboxPrefix(code: string): string {
  return `outbox:${code}:`;
}

/** Whatever is saved about a room, by the client or by a game's screens, has a key that starts `kind:CODE`. */
export function discardRoom(storage: KeyValueStore, code: string): void {
  for (const key of keysUnder(storage, '')) if (key.split(':')[1] === code) discard(storage, key);
}
