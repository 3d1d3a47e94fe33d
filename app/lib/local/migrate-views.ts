import type { KeyValueStore } from '#shared/client/platform.ts';
import { roomsToMigrate, saveRoom, type SavedRoom } from '#shared/client/saved-room.ts';
import { discard, load, roomKey } from '#shared/client/saved.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { GameId, RoomView } from '#shared/protocol/view.ts';
import { secureRandom } from '#shared/random.ts';
import { Change } from '#shared/room/actions/change.ts';
import { createRoom } from '#shared/room/create.ts';
import { deviceOf } from '#shared/room/people/admission.ts';
import { gameOf, gameStateOf } from '#shared/room/state.ts';
import { Journal } from '#shared/room/storage/journal.ts';
import { TextStore } from '#shared/room/storage/text-store.ts';
import { Views } from '#shared/room/views/views.ts';

type Fields = Record<string, unknown>;

const OLD_ROOM = {
  clockOffsetMs: 0,
  room: { id: '', game: '', revision: 0, people: [{}], you: { seats: {} } },
};

/** Today's view of a new room with one player seated. Only its shape and its starting values matter. */
function newView(game: GameId, isHost: boolean): RoomView {
  const [code, session, now, random] = ['', 'nobody', Date.now(), secureRandom];
  const store = new TextStore(new Map());
  createRoom(store, GAMES, code, { game, session, name: 'Player' }, now, random);
  const journal = Journal.open(store, GAMES) as Journal;
  const device = deviceOf(code, session);
  const change = new Change({ journal, now, random, device, devicesHere: () => [] });
  const arrival = { id: change.ownerId, willWait: false, acceptsStakes: true };
  gameOf(change).on.join(gameStateOf(change), arrival, change);
  change.commit();
  const views = new Views(journal);
  const view = views.whole(device);
  return isHost ? view : { ...view, you: { ...views.whole(null).you, seats: view.you.seats } };
}

/** The old value, with the model's wherever a part is missing or is now of another kind. */
function reshaped(old: unknown, model: unknown): unknown {
  if (old === undefined) return model;
  if (model === null || model === undefined) return old;
  if (Array.isArray(model)) return Array.isArray(old) ? old.map((item) => reshaped(item, model[0])) : [];
  if (old === null) return old;
  if (typeof old !== typeof model || Array.isArray(old)) return model;
  if (typeof model !== 'object') return old;
  const [fields, wanted] = [{ ...old } as Fields, model as Fields];
  // Keyed by player, so the model's one player stands for each.
  const isByPlayer = 'p1' in wanted;
  for (const key in isByPlayer ? fields : wanted)
    fields[key] = reshaped(fields[key], wanted[isByPlayer ? 'p1' : key]);
  return fields;
}

/**
 * Brings the views that an earlier release saved to today's shape. Most are replaced as soon as their room answers,
 * but a phone may be offline, and an ended night's result outlives its room. Each is one write, so none is half done.
 */
export function migrateViews(storage: KeyValueStore): void {
  for (const code of roomsToMigrate(storage)) {
    const old = load<SavedRoom | null>(storage, roomKey(code), null, OLD_ROOM);
    if (old && Object.hasOwn(GAMES, old.room.game)) {
      const room = reshaped(old.room, newView(old.room.game, old.room.you.isHost)) as RoomView;
      saveRoom(storage, code, { ...old, room });
    } else {
      discard(storage, roomKey(code));
    }
  }
}
