import { FEWEST_CHALLENGES } from '#shared/games/challenge-bingo/challenges.ts';
import { namesColumn, DECORATION, most, withoutBullet, withoutFormulaGuard, type Line } from './cells.ts';
import { difficultyOf } from './keywords.ts';
import type { Row } from './split-table.ts';

/** How a table is read. Each part is guessed, shown, and can be changed. */
export interface Layout {
  /** A column's index, every cell as in a grid, or whole lines as if it were no table. */
  column: number | 'all' | 'lines';
  hasHeader: boolean;
}

export interface Column {
  index: number;
  heading: string;
  example: string;
}

export interface TableReading extends Layout {
  columns: Column[];
  lines: Line[];
}

const filled = (row: Row = []): Row => row.filter(Boolean);
const isNumber = (cell: string): boolean => /\d/.test(cell) && !/\p{L}/u.test(cell);
const isValue = (cell: string): boolean => isNumber(cell) || difficultyOf(cell) !== undefined;
const cellsIn = (rows: Row[], index: number): Row => filled(rows.map((row) => row[index] ?? ''));

export function readTable(rows: Row[], chosen: Partial<Layout>): TableReading {
  // Titles above a header have one cell each.
  const top = Math.max(
    0,
    rows.slice(0, 5).findIndex((row) => filled(row).length > 1),
  );
  const hasHeader = chosen.hasHeader ?? isHeader(rows[top] ?? [], rows.slice(top + 1));
  const header = hasHeader ? (rows[top] ?? []) : [];
  const body = rows.slice(hasHeader ? top + 1 : 0);
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, index) => ({
    index,
    heading: header[index] ?? '',
    example: body.find((row) => row[index])?.[index] ?? '',
  })).filter(({ example }) => example);

  const levels = columns.find(({ index }) => most(cellsIn(body, index), difficultyOf))?.index ?? -1;
  const isOffered = typeof chosen.column === 'string' || columns.some(({ index }) => index === chosen.column);
  const column = (isOffered ? chosen.column : undefined) ?? guessColumn(columns, body, levels);
  const above = rows.slice(0, rows.length - body.length).map((row, index): Line => ({
    text: filled(row).join(', '),
    leftOut: index === top ? 'header' : 'heading',
  }));

  const lines = body.flatMap((row): Line[] => {
    const read = (index: number, level?: string): Line => {
      const cell = row[index] ?? '';
      return { text: withoutFormulaGuard(hasHeader ? cell : withoutBullet(cell) || cell), level };
    };
    const whole = filled(row).join(', ');
    if (row.length === 1 && DECORATION.test(whole)) return [{ text: whole, leftOut: 'no-words' }];
    if (hasHeader && whole === above.at(-1)?.text) return [{ text: whole, leftOut: 'header' }];
    if (typeof column === 'string')
      return row.flatMap((cell, index) => (cell ? read(index, difficultyOf(header[index])) : []));
    if (!row[column]) return [{ text: whole, leftOut: 'other-column' }];
    if (hasHeader && filled(row.slice(header.length)).length > 0)
      return [{ text: whole, leftOut: 'extra-cells' }];
    return [read(column, column === levels ? undefined : row[levels])];
  });
  return { column, hasHeader, columns, lines: [...above, ...lines] };
}

/** A header names its columns, or has a word above numbers or difficulties. */
function isHeader(row: Row, below: Row[]): boolean {
  if (namesGrid(row)) return true;
  if (row.some(isValue)) return false;
  return row.some(
    (cell, index) =>
      namesColumn(cell) ||
      (cell && below.length >= FEWEST_CHALLENGES && most(cellsIn(below, index), isValue)),
  );
}

function namesGrid(row: Row): boolean {
  return (
    row.join('').toLowerCase() === 'bingo' || (filled(row).length > 1 && filled(row).every(difficultyOf))
  );
}

/** The column with the most words, among those named like a column of challenges if any is. */
function guessColumn(columns: Column[], body: Row[], levels: number): number | 'all' {
  const scored = columns.map(({ index, heading }) => {
    const texts = [...new Set(cellsIn(body, index))].filter(
      (cell) => !isValue(cell) && !/^\S*(@|:\/\/)/.test(cell),
    );
    return { index, length: texts.join('').length, isNamed: texts.length > 0 && namesColumn(heading) };
  });
  const named = scored.filter(({ isNamed }) => isNamed);
  // With so few rows, no one column could be a list.
  const isGrid = body.length < FEWEST_CHALLENGES && columns.length > 2 && named.length === 0 && levels < 0;
  if (isGrid || namesGrid(columns.map(({ heading }) => heading))) return 'all';
  return (named.length > 0 ? named : scored).sort((a, b) => b.length - a.length)[0]?.index ?? 0;
}
