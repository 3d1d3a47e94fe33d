import * as z from 'zod/mini';
import { LIMITS } from '../../protocol/limits.ts';
import { cleanText, nameProblem } from '../../protocol/names.ts';
import { Refusal, refuse } from '../../protocol/refusal.ts';
import type { Random } from '../../random.ts';
import type { Games } from '../../rules/game.ts';
import { fact } from '../../text/fact.ts';
import { Change } from '../actions/change.ts';
import { creationKey, emptyState, type RoomRequest } from '../create.ts';
import { deviceOf } from '../people/admission.ts';
import { gameOf, gameStateOf, type Person, type RoomData, type RoomState } from '../state.ts';
import { Journal } from '../storage/journal.ts';
import { formatOf, migrateRoom } from '../storage/migrate.ts';
import type { PackedStore } from '../storage/packed-store.ts';
import type { Row } from '../storage/store.ts';
import { inEnglish } from '../views/english.ts';
import { Views } from '../views/views.ts';
import { savedEntry, savedRoom, type SavedRoom } from './format.ts';
import { altered, tooLarge, valuesIn } from './read.ts';

/** Whoever opens the file is the host. Everyone else is away until they ask for their seat. */
function peopleOf({ people, ownerId }: SavedRoom, device: string, now: number): Record<string, Person> {
  if (people.length > LIMITS.peoplePerRoom) altered();
  const entries = people.map(({ name, gone, isRegular, hadPhone }, index): [string, Person] => {
    const id = `p${index + 1}`;
    if (name !== cleanText(name) || (name !== '' && nameProblem(name))) altered();
    const devices = id === ownerId ? [{ hash: device, id: '0', at: now }] : [];
    const playedBy = hadPhone || id === ownerId ? null : ownerId;
    return [id, { id, name, gone, isRegular, devices, playedBy, awaySince: now, dropped: false }];
  });
  return Object.fromEntries(entries);
}

function stateOf(saved: SavedRoom, games: Games, empty: RoomState, people: RoomState['people']): RoomState {
  const kept = Object.entries(saved.games);
  if (kept.some(([id, { format }]) => !Object.hasOwn(games, id) || format > formatOf(games, id))) {
    refuse('FILE_TOO_NEW', fact('room.fileTooNew'));
  }
  // Hands and rounds are named by revision, and the other server's clock may have been ahead of this one.
  const revision = Math.max(empty.revision, saved.revision);
  const { played, ownerId, game } = saved;
  return {
    ...empty,
    ...{ revision, epoch: revision, played, ownerId, people, game },
    games: Object.fromEntries(kept.map(([id, { state }]) => [id, state])),
    formats: Object.fromEntries(kept.map(([id, { format }]) => [id, format])),
  };
}

function* rowsOf(entries: Iterable<unknown>, room: RoomData): Generator<Row> {
  let id = 0;
  for (const entry of entries) {
    if (++id >= LIMITS.eventsPerRoom) tooLarge();
    const row = { id, patch: [], ...z.parse(savedEntry, entry) };
    for (const line of row.lines ?? []) inEnglish(line, room);
    yield row;
  }
}

/** Throws unless every screen could be shown. */
function tryOut(room: RoomData, device: string): void {
  const { state } = room;
  if (!new Views(room).whole(device).you.isHost) altered();
  for (const [id, saved] of Object.entries(state.games)) {
    const game = gameOf(room, id);
    game.view(saved, state, inEnglish);
    game.deadline?.(saved, state);
    for (const seat of game.standing(saved).seated) game.seatView(saved, state.people[seat]?.id ?? altered());
  }
}

/** Stores a saved room as a new one, or refuses and stores nothing. */
export function openRoomFile(
  store: PackedStore,
  games: Games,
  code: string,
  request: RoomRequest & { file: Uint8Array },
  now: number,
  random: Random,
): void {
  const device = deviceOf(code, request.session);
  let change: Change;
  try {
    const values = valuesIn(request.file);
    const saved = z.parse(savedRoom, values.next().value);
    const empty = emptyState(code, creationKey(request), now);
    const stored = stateOf(saved, games, empty, peopleOf(saved, device, now));
    const row = store.beginWith(rowsOf(values, { state: stored, games }));
    const state = { ...migrateRoom({ games, store }, stored, row + 1), undoAfterRow: row };
    const journal = new Journal(store, games, { row, at: now, state });
    change = new Change({ journal, now, random, device, devicesHere: () => [] });
    if (saved.isSuspended) gameOf(change).on.resume?.(gameStateOf(change), change);
    tryOut(change, device);
  } catch (error) {
    store.beginWith([]);
    // Only a file that was edited, with its checksum made again, gets this far.
    throw error instanceof Refusal ? error : altered();
  }
  change.log(fact('room.openedFromFile'));
  change.commit();
}
