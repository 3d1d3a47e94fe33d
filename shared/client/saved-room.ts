import type { RoomView } from '../protocol/view.ts';
import type { KeyValueStore } from './platform.ts';
import { keysUnder, load, roomKey, SAVED } from './saved.ts';

/** Raise it when a released view changes shape, so that screens never meet the old one. */
const VIEW_FORMAT = 2;
const HEAD = `{"format":${VIEW_FORMAT},`;

/** The phone's own copy of a room, for opening with no network. */
export interface SavedRoom {
  room: RoomView;
  /** The server's clock minus the phone's. */
  clockOffsetMs: number;
}

/** Screens trust every part of a view, and this finds damage anywhere in one without knowing its shape. */
function checksum(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
  return sum;
}

export function saveRoom(storage: KeyValueStore, code: string, { room, clockOffsetMs }: SavedRoom): void {
  const json = JSON.stringify(room);
  const text = `${HEAD}"checksum":${checksum(json)},"clockOffsetMs":${clockOffsetMs},"room":${json}}`;
  storage.set(SAVED + roomKey(code), text);
}

/** Null unless it is whole and in today's format. */
export function loadRoomView(storage: KeyValueStore, code: string): SavedRoom | null {
  const example = { format: 0, checksum: 0, clockOffsetMs: 0, room: {} };
  const saved = load<(SavedRoom & typeof example) | null>(storage, roomKey(code), null, example);
  return saved?.format === VIEW_FORMAT && saved.checksum === checksum(JSON.stringify(saved.room))
    ? saved
    : null;
}

/** The codes of the rooms that another release saved. */
export function roomsToMigrate(storage: KeyValueStore): string[] {
  const prefix = roomKey('');
  return keysUnder(storage, prefix)
    .filter((key) => !storage.get(SAVED + key)?.startsWith(HEAD))
    .map((key) => key.slice(prefix.length));
}
