import { GAMES } from '#app/games/registry.ts';
import { once } from '#app/lib/loading.ts';
import { pathToResume } from '#app/lib/phone/identity.ts';
import { pocket } from '#app/lib/phone/pocket.ts';
import { load, roomKey, type SavedRoom } from '#shared/client/saved.ts';
import type { GameId } from '#shared/protocol/view.ts';

const loadFrame = once(() => import('./Room.svelte'));

/** The game's screens are fetched beside the room's rather than after them. */
export async function loadRoom(game: GameId): Promise<typeof import('./Room.svelte')> {
  return (await Promise.all([loadFrame(), GAMES[game].load()]))[0];
}

/** The screens of the game that this phone is about to return to, if any. */
export async function loadResumedRoom(): Promise<void> {
  const path = location.pathname === '/' ? pathToResume() : location.pathname;
  const saved = load<SavedRoom | null>(pocket, roomKey(path?.replace('/game/', '') ?? ''), null);
  if (saved) await loadRoom(saved.room.game);
}
