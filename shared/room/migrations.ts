import type { RoomState } from './state.ts';

type Format1 = Omit<RoomState, 'formats'>;

function fromFormat1(stored: Format1): RoomState {
  return { ...stored, formats: Object.fromEntries(Object.keys(stored.games).map((id) => [id, 1])) };
}

/** The first takes format 1 to 2, and so on. Each game migrates its own state. */
export const ROOM_MIGRATIONS: ((stored: never) => RoomState)[] = [fromFormat1];

export const STORED_FORMAT = ROOM_MIGRATIONS.length + 1;
