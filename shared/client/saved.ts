import type { RoomView } from '../protocol/view.ts';
import type { Pocket } from './world.ts';

/** The number is the format of everything that the phone saves. */
export const SAVED = 'tableside:1:';

export function load<Value>(pocket: Pocket, key: string, fallback: Value): Value {
  const text = pocket.get(SAVED + key);
  return text === null ? fallback : (JSON.parse(text) as Value);
}

export function save(pocket: Pocket, key: string, value: unknown): void {
  pocket.set(SAVED + key, JSON.stringify(value));
}

export function discard(pocket: Pocket, key: string): void {
  pocket.remove(SAVED + key);
}

export function keysUnder(pocket: Pocket, prefix: string): string[] {
  return pocket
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

export function outboxPrefix(code: string): string {
  return `outbox:${code}:`;
}

export function discardRoom(pocket: Pocket, code: string): void {
  for (const key of [roomKey(code), ...keysUnder(pocket, outboxPrefix(code))]) discard(pocket, key);
}
