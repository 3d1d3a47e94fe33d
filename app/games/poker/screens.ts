import { addWords } from '#app/lib/text/say.svelte.ts';
import { words } from '#shared/games/poker/words.ts';

addWords(words);

import './felt.css';

export { default as Display } from './Display.svelte';
export { default as Menu } from './menu/LoadedMenu.svelte';
export { default as Screen } from './Screen.svelte';
export { costOfLeaving } from './seating/cost-of-leaving.ts';

export const howToPlay = (): string[] => [
  'Deal real cards for Texas hold’em. The phones keep the chips, the blinds and the turn.',
  'On your turn, fold, check, call or raise. The table says when to deal the next cards.',
  'At the showdown, the host taps the best hand. Side pots and splits are worked out for you.',
  'A mistake can be undone from the menu, and Settle up says who pays whom.',
];
