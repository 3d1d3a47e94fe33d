import { clamp, wordsOf, wrap, type Line } from './wrap-text.ts';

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
const SMALLEST_PX = 10;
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

/** The largest size at which the words fit with none broken, or the smallest there is. */
function largestSize(words: string[], box: Box): number {
  // Short challenges stop well before they fill the square, so that the board looks even.
  let [fitting, tooLarge] = [SMALLEST_PX, Math.ceil(Math.min(box.width / 4.2, box.height / 2.5))];
  while (tooLarge - fitting > 1) {
    const size = Math.floor((fitting + tooLarge) / 2);
    const fits = fitsAcross(box.width, size);
    if (words.every(fits) && wrap(words, fits).length <= linesIn(box, size)) fitting = size;
    else tooLarge = size;
  }
  return fitting;
}

/** Lays out texts that are seen together, each in a box like this, in one size that suits all and one that suits most. */
export function fitTexts(texts: readonly string[], box: Box): FittedText[] {
  const measured = texts.map(wordsOf).map((words) => ({ words, largest: largestSize(words, box) }));
  const sizes = measured.map(({ largest }) => largest).sort((a, b) => a - b);
  const small = sizes[0] ?? SMALLEST_PX;
  const suitsMost = sizes[Math.floor(sizes.length * 0.4)] ?? small;
  const large = Math.min(suitsMost, Math.floor(small * CONTRAST.most));

  return measured.map(({ words, largest }) => {
    const size = largest >= large && large >= small * CONTRAST.least ? large : small;
    const fits = fitsAcross(box.width, size);
    return { size, lines: clamp(wrap(words, fits), linesIn(box, size), fits) };
  });
}

/** The whole text at a given size, on as many lines as it takes. */
export function wrapText(text: string, width: number, size: number): FittedText {
  return { size, lines: wrap(wordsOf(text), fitsAcross(width, size)) };
}
