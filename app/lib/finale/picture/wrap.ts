import { characters } from '#shared/protocol/names.ts';

type Fits = (line: string) => boolean;

/** A line may end after a space or a hyphen, or between Chinese or Japanese characters. */
const BREAK_AFTER = /[\s\-\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

function words(text: string): string[] {
  const found = [''];
  for (const character of characters(text)) {
    found.push(`${found.pop()}${character}`);
    // A no-break space holds an amount to its currency.
    if (BREAK_AFTER.test(character) && !/[\u00a0\u202f]/.test(character)) found.push('');
  }
  return found;
}

/** Lines that fit, unless one word is too long for that and `breaksWords` is off. */
export function wrap(text: string, fits: Fits, breaksWords: boolean): string[] {
  const pieces = words(text).flatMap((word) => (breaksWords && !fits(word.trim()) ? characters(word) : word));
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && fits((last + piece).trim())) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}
