import type { GameRecord } from '../../protocol/messages.ts';
import type { GameId } from '../../protocol/view.ts';
import type { Games } from '../../rules/game.ts';
import { ROOM_MIGRATIONS, STORED_FORMAT } from '../migrations.ts';
import type { RoomState } from '../state.ts';
import { recordsBefore } from './records.ts';
import type { Store } from './store.ts';

export function formatOf(games: Games, id: GameId): number {
  return (games[id]?.migrations.length ?? 0) + 1;
}

/** Brings one game's state, as it stood just before `row`, from its stored format to today's. */
export function migrateGame(
  { games, store }: { games: Games; store: Store },
  { id, format, state, row }: { id: GameId; format: number; state: unknown; row: number },
): unknown {
  const records = (): GameRecord[] => [...recordsBefore(store, id, row)].reverse();
  return (games[id]?.migrations ?? [])
    .slice(format - 1)
    .reduce((older, migrate) => migrate(older as never, records), state);
}

/** The room in today's formats, or the same object if it is in them already. */
export function migrateRoom(room: { games: Games; store: Store }, stored: RoomState, row: number): RoomState {
  if (stored.format > STORED_FORMAT) throw tooNew(stored.format);
  let state = ROOM_MIGRATIONS.slice(stored.format - 1).reduce(
    (older, migrate) => ({ ...migrate(older as never), format: older.format + 1 }),
    stored,
  );
  for (const [id, format] of Object.entries(state.formats)) {
    const wanted = formatOf(room.games, id);
    if (format > wanted) throw tooNew(format);
    if (format === wanted) continue;
    const game = migrateGame(room, { id, format, state: state.games[id], row });
    state = { ...state, games: { ...state.games, [id]: game }, formats: { ...state.formats, [id]: wanted } };
  }
  return state;
}

function tooNew(format: number): Error {
  return new Error(`This room is stored in format ${format}, by a newer version of Tableside`);
}
