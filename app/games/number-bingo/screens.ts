import type { GameScreens } from '#app/lib/room/state/game-entry.ts';
import { addWords } from '#app/lib/text/say.svelte.ts';
import { words as bingoWords } from '#shared/games/bingo/words.ts';
import { words } from '#shared/games/number-bingo/words.ts';

addWords(bingoWords, words);

import './paper.css';

export { default as Menu } from './Menu.svelte';
export { default as Screen } from './Screen.svelte';

export const loadDisplay: GameScreens['loadDisplay'] = () => import('./Display.svelte');

export const howToPlay = (): string[] => [
  'Everyone has the numbers 1 to 25 on a secret card, each in a different order.',
  'On your turn, tap a number that helps you, then call it. It is crossed off on every card.',
  'Each full row, column or diagonal strikes a letter of B-I-N-G-O.',
  'Five lines win. Every card counts, whoever presses BINGO! first, so a win can be shared.',
];
