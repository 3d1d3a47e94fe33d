import type { GameScreens } from '#app/lib/room/state/game-entry.ts';
import { addWords } from '#app/lib/text/say.svelte.ts';
import { words as bingoWords } from '#shared/games/bingo/words.ts';
import { words } from '#shared/games/challenge-bingo/words.ts';
import { translate } from './packs/translate.svelte.ts';

addWords(bingoWords, words, () => ({ 'challenge-bingo.challenge': translate }));

import './wood.css';

export { default as Menu } from './Menu.svelte';
export { default as Screen } from './Screen.svelte';

export const loadDisplay: GameScreens['loadDisplay'] = () => import('./Display.svelte');

export const howToPlay = (): string[] => [
  'Play your real game as usual. Everyone has a different board of things that might happen.',
  'When one happens, tap it. Anyone’s play counts, unless the square says “You”.',
  'Tap again to unmark. Press and hold to read a square large.',
  'Five in a row, column or diagonal wins. A win by mis-tap can be taken back.',
  'The host can choose other boards and patterns, or a caller. Then only called squares count.',
  'If the tiles run out first, the host ends the game from the menu and the closest line wins.',
];
