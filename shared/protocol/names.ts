import { fact } from '../text/fact.ts';
import type { Problem } from './refusal.ts';

const SHORTEST = 2;
const LONGEST = 24;
// One visible character can be an emoji of fifteen code units, but not a tower of accents.
const MOST_CODE_UNITS = 16;

const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** One of these is a syllable or a word, and can be a whole name. */
const WHOLE_NAME = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const segmenter = new Intl.Segmenter();

export function characters(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** One line of plain text, without the controls that could reorder or hide what surrounds it. */
export function cleanText(typed: string): string {
  return typed
    .replace(/\s/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();
}

/** Names with the same key would be mistaken for each other. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toUpperCase().toLowerCase().replace(INVISIBLE, '');
}

export function nameProblem(name: string): Problem | null {
  const visible = characters(name);
  if (visible.length > LONGEST || visible.some(({ length }) => length > MOST_CODE_UNITS)) {
    return { code: 'NAME_TOO_LONG', reason: fact('protocol.nameTooLong', LONGEST) };
  }
  const length = visible.filter((character) => nameKey(character) !== '').length;
  if (length < SHORTEST && !WHOLE_NAME.test(nameKey(name))) {
    return { code: 'NAME_TOO_SHORT', reason: fact('protocol.nameTooShort', SHORTEST) };
  }
  return null;
}
