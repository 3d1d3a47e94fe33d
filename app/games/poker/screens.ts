import { alongside, atLeisure } from '#app/lib/loading.ts';
import type { GameScreens } from '#app/lib/room/state/game-entry.ts';
import { language } from '#app/lib/text/formats.ts';
import { addWords } from '#app/lib/text/say.svelte.ts';
import { words as variants } from '#shared/games/poker/variants/words.ts';

// The table brings its own. The rest are notices, refusals and lines of the log, which come with the server's English.
addWords(variants);
const loadRest = language === 'en' ? atLeisure : alongside;
loadRest(async () => addWords((await import('#shared/games/poker/words.ts')).words));

import './felt.css';

export { default as Menu } from './menu/LoadedMenu.svelte';
export { default as Screen } from './Screen.svelte';
export { costOfLeaving } from './seating/cost-of-leaving.ts';

export const loadDisplay: GameScreens['loadDisplay'] = () => import('./Display.svelte');

export const howToPlay = (): string[] => [
  'Deal real cards, for hold’em or any game that the host picks. The phones keep the chips and the turn.',
  'On your turn, fold, check, call or raise. The table says when to deal the next cards.',
  'At the showdown, the host taps the winner’s seat. Side pots and splits are worked out for you.',
  'Tap your seat to sit out, rebuy or cash out. The host can undo a mistake, and the ledger says who pays whom.',
];
