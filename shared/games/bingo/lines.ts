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

/** By square. */
export const LINES_THROUGH = Array.from({ length: SQUARES }, (_, square) =>
  LINES.filter((line) => line.includes(square)),
);

export function marksIn(line: BingoLine, marked: readonly boolean[]): number {
  let count = 0;
  for (const square of line) if (marked[square]) count++;
  return count;
}

export function completedLines(marked: readonly boolean[], among = LINES): BingoLine[] {
  return among.filter((line) => line.every((square) => marked[square]));
}

export function closestLine(marked: readonly boolean[]): BingoLine {
  let closest = ACROSS;
  let most = 0;
  for (const line of LINES) {
    const marks = marksIn(line, marked);
    if (marks <= most) continue;
    closest = line;
    most = marks;
  }
  return closest;
}

export function mostInALine(marked: readonly boolean[]): number {
  return marksIn(closestLine(marked), marked);
}
