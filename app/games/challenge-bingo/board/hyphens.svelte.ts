import { language } from '#app/lib/text/formats.ts';
import { syllablesIn } from './syllables.ts';
import type { Syllables } from './wrap-text.ts';

let asked: Promise<unknown> | undefined;
let loaded: Syllables | undefined = $state.raw();

function askForPatterns(word: string): string[] {
  asked ??= syllablesIn(language).then(
    (found) => (loaded = found),
    () => undefined,
  );
  return [word];
}

/** German's patterns are large, so they wait until a word has to be broken. Boards are then laid out again. */
export function syllables(): Syllables {
  return loaded ?? askForPatterns;
}
