import { addWords } from '#app/lib/text/say.svelte.ts';
import { words } from '#shared/games/poker/real-chips/words.ts';

addWords(words);

export { default as Screen } from './Screen.svelte';
