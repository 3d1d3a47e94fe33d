import { Remembered } from '#app/lib/phone/preferences.svelte.ts';
import { SIDE } from '#shared/games/bingo/lines.ts';
import { newSeed } from '#shared/games/challenge-bingo/cards.ts';
import { secureRandom } from '#shared/random.ts';
import { decodeList } from '../lists/list-link.ts';
import { cardsLink, type CardsSetup } from './link.ts';
import { usualShape } from './read-link.ts';
import { latestGame } from './saved-games.ts';

/** Kept so that a host who comes back to check a paper card finds the set that they printed. */
export const lastSetup = new Remembered('cards-setup', '');

function newSet(source: CardsSetup['source']): string {
  const shape = usualShape(source) ?? { side: SIDE, hasFreeCentre: false };
  return cardsLink({ source, shape, seed: newSeed(secureRandom) });
}

/** Where a short address leads: nothing, "play", or a list on its own. Null for any other. */
export function fullLink(fragment: string): string | null {
  if (fragment.includes('=')) return null;
  if (fragment === 'play') return latestGame()?.link ?? fullLink('');
  if (fragment === '') return lastSetup.value || newSet('road-trip');
  const { list } = decodeList(fragment);
  return list ? newSet(list) : null;
}
