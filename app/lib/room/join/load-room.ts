import { gameEntry } from '#app/games/registry.ts';
import { arrivals, once } from '#app/lib/loading.ts';
import { pathToResume } from '#app/lib/phone/identity.ts';
import { storage } from '#app/lib/phone/storage.ts';
import { loadRoomView } from '#shared/client/saved-room.ts';
import type { GameId } from '#shared/protocol/view.ts';

const loadFrame = once(() => import('../frame/Room.svelte'));

/** The game's screens are fetched beside the room's rather than after them. */
export async function loadRoom(game: GameId): Promise<typeof import('../frame/Room.svelte')> {
  return (await Promise.all([loadFrame(), gameEntry(game).load()]))[0];
}

/** The screens of the game that this phone is about to return to, if any. */
export async function loadResumedRoom(): Promise<void> {
  const path = location.pathname === '/' ? pathToResume() : location.pathname;
  const saved = loadRoomView(storage, path?.replace('/game/', '') ?? '');
  if (!saved) return;
  await loadRoom(saved.room.game);
  // So that the first frame has the board in it.
  await arrivals();
}
