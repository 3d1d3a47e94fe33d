const SMALLEST_PX = 10;
const LARGEST_PX = 20;
const RULER_PX = 100;
const LINE_HEIGHT = 1.12;

const ruler = document.createElement('canvas').getContext('2d');

/** In ems. */
function widthOf(text: string): number {
  if (!ruler) return text.length;
  ruler.font = `600 ${RULER_PX}px ui-rounded, system-ui, sans-serif`;
  return ruler.measureText(text).width / RULER_PX;
}

const SPACE = widthOf(' ');

/** Infinity if some word would have to be broken. */
function linesNeeded(words: number[], lineWidth: number): number {
  let lines = 1;
  let used = -SPACE;
  for (const word of words) {
    if (word > lineWidth) return Infinity;
    used += SPACE + word;
    if (used > lineWidth) [lines, used] = [lines + 1, word];
  }
  return lines;
}

/** The largest type that fits a tile with no word broken. It is measured, since every phone's font differs. */
export function fitText(text: string, width: number, height: number): string {
  const words = text.split(' ').map(widthOf);
  const linesAt = (size: number): number => Math.floor(height / (size * LINE_HEIGHT));
  // Short challenges stop well before they fill the tile, so that the board looks even.
  let size = Math.max(SMALLEST_PX, Math.min(LARGEST_PX, Math.round(width / 4.6)));
  while (size > SMALLEST_PX && linesNeeded(words, width / size) > linesAt(size)) size -= 0.5;
  return `font-size: ${size}px; line-height: ${LINE_HEIGHT}; -webkit-line-clamp: ${linesAt(size)}`;
}
