import { page } from '$app/state';
import { GAME_IDS } from '#app/games/registry.ts';
import type { GameId } from '#shared/protocol/view.ts';

/** The game that `?game=` preselects. */
export function gameInAddress(): GameId {
  return GAME_IDS.find((id) => id === page.url.searchParams.get('game')) ?? 'challenge-bingo';
}
