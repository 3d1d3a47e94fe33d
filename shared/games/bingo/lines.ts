export const SIDE = 5;
export const SQUARES = SIDE * SIDE;

/** Five squares, by their places in reading order. */
export type BingoLine = readonly number[];

function lineFrom(first: number, step: number): BingoLine {
  return Array.from({ length: SIDE }, (_, index) => first + index * step);
}

const ACROSS = lineFrom(0, 1);

export const LINES: readonly BingoLine[] = [
  ...ACROSS.map((row) => lineFrom(row * SIDE, 1)),
  ...ACROSS.map((column) => lineFrom(column, SIDE)),
  lineFrom(0, SIDE + 1),
  lineFrom(SIDE - 1, SIDE - 1),
];

export function marksIn(line: BingoLine, marked: readonly boolean[]): number {
  return line.reduce((count, square) => count + (marked[square] ? 1 : 0), 0);
}

export function completedLines(marked: readonly boolean[]): BingoLine[] {
  return LINES.filter((line) => line.every((square) => marked[square]));
}

export function closestLine(marked: readonly boolean[]): BingoLine {
  return LINES.reduce((best, line) => (marksIn(line, marked) > marksIn(best, marked) ? line : best));
}
