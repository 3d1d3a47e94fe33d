export const SIDES = [3, 4, 5] as const;
export type Side = (typeof SIDES)[number];

export interface Shape {
  side: Side;
  /** Means nothing on 4×4, which has no centre. */
  hasFreeCentre: boolean;
}

export const PATTERNS = ['line', 'two-lines', 'corners', 'full'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** The classic board. */
export const SIDE = 5;
export const SQUARES = SIDE * SIDE;

/** A row, column or diagonal: its squares, by their places in reading order. */
export type BingoLine = readonly number[];

export function sideOf(squares: readonly unknown[]): Side {
  return SIDES.find((side) => side * side === squares.length) ?? SIDE;
}

export function freeSquare({ side, hasFreeCentre }: Shape): number | null {
  return hasFreeCentre && side % 2 === 1 ? (side * side - 1) / 2 : null;
}

export function squaresToFill(shape: Shape): number {
  return shape.side ** 2 - (freeSquare(shape) === null ? 0 : 1);
}

export function startingMarks(shape: Shape): boolean[] {
  return Array.from({ length: shape.side ** 2 }, (_, place) => place === freeSquare(shape));
}

/** Each way to make each pattern, as the squares it takes. */
function waysToWin(side: Side): Record<Pattern, BingoLine[]> {
  const lineFrom = (first: number, step: number): number[] =>
    Array.from({ length: side }, (_, index) => first + index * step);
  const across = lineFrom(0, 1);
  const rows = across.map((row) => lineFrom(row * side, 1));
  const columns = across.map((column) => lineFrom(column, side));
  const lines = [...rows, ...columns, lineFrom(0, side + 1), lineFrom(side - 1, side - 1)];
  return {
    line: lines,
    'two-lines': lines.flatMap((line, index) =>
      lines.slice(index + 1).map((other) => [...new Set([...line, ...other])]),
    ),
    corners: [[0, side - 1, side * (side - 1), side * side - 1]],
    full: [rows.flat()],
  };
}

const WAYS = { 3: waysToWin(3), 4: waysToWin(4), 5: waysToWin(5) };

export function linesOf(side: Side): readonly BingoLine[] {
  return WAYS[side].line;
}

export const LINES = linesOf(SIDE);

function unmarkedIn(squares: readonly number[], marked: readonly boolean[]): number {
  let count = 0;
  for (const square of squares) if (!marked[square]) count++;
  return count;
}

/** The squares of the nearest way to make the pattern. */
export function closestWin(marked: readonly boolean[], pattern: Pattern): readonly number[] {
  let closest: readonly number[] = [];
  let fewest = Infinity;
  for (const way of WAYS[sideOf(marked)][pattern]) {
    const unmarked = unmarkedIn(way, marked);
    if (unmarked < fewest) [closest, fewest] = [way, unmarked];
  }
  return closest;
}

/** The fewest marks that would make the pattern. None is a win. */
export function toGo(marked: readonly boolean[], pattern: Pattern): number {
  return unmarkedIn(closestWin(marked, pattern), marked);
}

export function completedLines(marked: readonly boolean[]): BingoLine[] {
  return linesOf(sideOf(marked)).filter((line) => line.every((square) => marked[square]));
}

export function mostInALine(marked: readonly boolean[]): number {
  return sideOf(marked) - toGo(marked, 'line');
}
