// Lines are broken here, since a browser with no dictionary for the language breaks a long word with no hyphen.

export interface Line {
  text: string;
  /** What is drawn after it: a word goes on below, or the rest did not fit. */
  end?: 'hyphen' | 'ellipsis';
}

type Fits = (text: string) => boolean;
/** A word's parts between the places where its language allows a hyphen. */
export type Syllables = (word: string) => string[];

/** Written without spaces, and broken without hyphens. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const ENDS_WORD = /( |[^ ][-–—/])$/;
const STAYS_WITH_LAST = /^[ \p{Pe}\p{Pf}\p{Po}]/u;
const STAYS_WITH_NEXT = /[\p{Ps}\p{Pi}]$/u;
const VOWEL = /^[aeiouyæøœаеиоуыэюяіαεηιουω]/i;
const ONE_SOUND = /^([cgpstw]h|ck|qu|[bcfgp][lr]|[dt]r)$/i;
const FEWEST_LETTERS = 3;

function segments(text: string, segmenter: Intl.Segmenter): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

const LETTERS = new Intl.Segmenter(undefined, { granularity: 'grapheme' });
/** An older browser's stand-in knows only letters, so there Thai may wrap inside a word. */
const WORDS = globalThis.window?.isOldBrowser
  ? LETTERS
  : new Intl.Segmenter(undefined, { granularity: 'word' });

/** The pieces between which a line may end. Each keeps the space after it. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  let word = '';
  // A segmenter is slow, and where words have spaces it finds no more than they do.
  for (const part of UNSPACED.test(text) ? segments(text, WORDS) : text) {
    const isSeam =
      UNSPACED.test(word.slice(-1) + part) && !STAYS_WITH_LAST.test(part) && !STAYS_WITH_NEXT.test(word);
    if (word && part !== ' ' && (ENDS_WORD.test(word) || isSeam)) {
      words.push(word);
      word = '';
    }
    word += part;
  }
  return [...words, word];
}

/** Where the language's patterns give no break that fits. A guess that suits most alphabets: a syllable starts with one consonant sound and a vowel. */
function startsSyllable(letters: string[], at: number): boolean {
  const [before = '', first = '', second = '', third = ''] = letters.slice(at - 1);
  const isVowel = (letter: string): boolean => VOWEL.test(letter.normalize('NFD'));
  if (isVowel(first) || ONE_SOUND.test(before + first)) return false;
  return isVowel(ONE_SOUND.test(first + second) ? third : second);
}

/** The longest run of whole syllables that fits, from the start of what is `left` of a word. */
function wholeSyllables(left: string, parts: string[], fits: Fits): string | undefined {
  return parts
    .map((_, index) => left.slice(0, -parts.slice(index).join('').length))
    .findLast((head) => head.length > 1 && fits(`${head}-`));
}

/** As much of a word as fits, and the rest. */
function breakWord(word: string, parts: string[], fits: Fits): [Line, string] {
  const whole = wholeSyllables(word, parts, fits);
  if (whole) return [{ text: whole, end: 'hyphen' }, word.slice(whole.length)];
  const letters = segments(word, LETTERS);
  const hyphen = UNSPACED.test(word) ? '' : '-';
  const head = (length: number): string => letters.slice(0, length).join('');
  const lastLetter = letters.findLastIndex((letter) => /[\p{L}\p{N}\p{So}]/u.test(letter));
  let most = 1;
  while (most + FEWEST_LETTERS <= lastLetter && fits(head(most + 1) + hyphen)) most++;
  let at = most;
  while (at >= FEWEST_LETTERS && !startsSyllable(letters, at)) at--;
  if (at < FEWEST_LETTERS) at = most;
  return [hyphen ? { text: head(at), end: 'hyphen' } : { text: head(at) }, letters.slice(at).join('')];
}

/** Breaks only a word that is wider than a whole line. The lines' texts join up to the words again. */
export function wrap(words: readonly string[], fits: Fits, syllablesOf: Syllables): Line[] {
  const lines: Line[] = [];
  let text = '';
  for (const word of words) {
    if (text && fits(text + word)) {
      text += word;
      continue;
    }
    if (text) lines.push({ text });
    text = word;
    while (!fits(text)) {
      const [line, rest] = breakWord(text, syllablesOf(word), fits);
      if (!rest.trim()) break;
      lines.push(line);
      text = rest;
    }
  }
  return [...lines, { text }];
}

/** At most so many lines, the last ending in an ellipsis if some were dropped. */
export function clamp(lines: Line[], most: number, fits: Fits): Line[] {
  if (lines.length <= most) return lines;
  const letters = segments(lines[most - 1]?.text.trimEnd() ?? '', LETTERS);
  while (letters.length > 0 && !fits(`${letters.join('')}…`)) letters.pop();
  return [...lines.slice(0, most - 1), { text: letters.join(''), end: 'ellipsis' }];
}
