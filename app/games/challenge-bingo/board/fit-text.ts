import { syllables } from './hyphens.svelte.ts';
import { clamp, wordsOf, wrap, type Line, type Syllables } from './wrap-text.ts';

/** Sizes are in pixels. */
export interface FittedText {
  size: number;
  lines: Line[];
}

interface Box {
  width: number;
  height: number;
}

export const LINE_HEIGHT = 1.15;
/** Below this, a word is broken before the type is made smaller. */
const SMALL_PX = 10;
/** The larger of a board's two sizes is this many times the smaller. Any nearer would look like a mistake. */
const CONTRAST = { least: 1.15, most: 1.4 };

const ruler = document.createElement('canvas').getContext('2d');

/** Measured at its real size, since every phone's font differs, and some are wider when small. */
function fitsAcross(width: number, size: number): (text: string) => boolean {
  if (ruler) ruler.font = `600 ${size}px ui-rounded, system-ui, sans-serif`;
  return (text) => (ruler?.measureText(text.trimEnd()).width ?? 0) <= width;
}

function linesIn({ height }: Box, size: number): number {
  return Math.max(1, Math.floor(height / (size * LINE_HEIGHT)));
}

/** The largest size at which the words fit. */
function largestSize(words: string[], box: Box, tiniest: number, split: Syllables): number {
  // Short challenges stop well before they fill the square, so that the board looks even.
  let [fitting, tooLarge] = [tiniest, Math.ceil(Math.min(box.width / 4.2, box.height / 2.5))];
  while (tooLarge - fitting > 1) {
    const size = Math.floor((fitting + tooLarge) / 2);
    const fits = fitsAcross(box.width, size);
    const isFitting =
      (size <= SMALL_PX || words.every(fits)) && wrap(words, fits, split).length <= linesIn(box, size);
    if (isFitting) fitting = size;
    else tooLarge = size;
  }
  return fitting;
}

/** One size that suits all of a board's texts, and one that suits most. */
function twoSizes(largest: number[]): { small: number; large: number } {
  const sorted = largest.toSorted((a, b) => a - b);
  const small = sorted[0] ?? SMALL_PX;
  const suitsMost = sorted[Math.floor(sorted.length * 0.4)] ?? small;
  const large = Math.min(suitsMost, Math.max(SMALL_PX, Math.floor(small * CONTRAST.most)));
  return { small, large: large >= small * CONTRAST.least || small < SMALL_PX ? large : small };
}

/**
 * Gives a function that lays out one board's texts, each in a box like this. It measures each text once, however
 * many boards it is on. What does not fit at the tiniest size ends in an ellipsis.
 */
export function textFitter(box: Box, tiniest: number): (texts: readonly string[]) => FittedText[] {
  const split = syllables();
  const measured = new Map<string, { words: string[]; largest: number; linesBySize: Line[][] }>();
  return (texts) => {
    const board = texts.map((text) => {
      const words = measured.get(text)?.words ?? wordsOf(text);
      const known = measured.get(text) ?? {
        words,
        largest: largestSize(words, box, tiniest, split),
        linesBySize: [],
      };
      measured.set(text, known);
      return known;
    });
    const { small, large } = twoSizes(board.map(({ largest }) => largest));
    return board.map(({ words, largest, linesBySize }) => {
      const size = largest >= large ? large : small;
      return { size, lines: (linesBySize[size] ??= linesAt(words, box, size, split)) };
    });
  };
}

function linesAt(words: string[], box: Box, size: number, split: Syllables): Line[] {
  const fits = fitsAcross(box.width, size);
  return clamp(wrap(words, fits, split), linesIn(box, size), fits);
}

/** The whole text at a given size, on as many lines as it takes. */
export function wrapText(text: string, width: number, size: number): FittedText {
  return { size, lines: wrap(wordsOf(text), fitsAcross(width, size), syllables()) };
}
