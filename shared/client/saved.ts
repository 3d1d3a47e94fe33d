import type { RoomView } from '../protocol/view.ts';
import type { KeyValueStore } from './platform.ts';

/** The number is the format of everything that the phone saves. */
export const SAVED = 'tableside:1:';

export function load<Value>(storage: KeyValueStore, key: string, fallback: Value): Value {
  const text = storage.get(SAVED + key);
  return text === null ? fallback : (JSON.parse(text) as Value);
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

/** The phone's own copy of a room, for opening with no network. */
export interface SavedRoom {
  room: RoomView;
  /** The server's clock minus the phone's. */
  clockOffsetMs: number;
}

export function roomKey(code: string): string {
  return `room:${code}`;
}

/** Whose seat a shared device is showing. */
export function seatKey(code: string): string {
  return `seat:${code}`;
}

export function outboxPrefix(code: string): string {
  return `outbox:${code}:`;
}

export function discardRoom(storage: KeyValueStore, code: string): void {
  for (const key of [roomKey(code), seatKey(code), ...keysUnder(storage, outboxPrefix(code))])
    discard(storage, key);
}
