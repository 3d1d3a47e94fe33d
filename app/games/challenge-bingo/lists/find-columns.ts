import { CHALLENGE_HEADINGS, DIFFICULTY_HEADING, difficultyOf, most } from './cells.ts';
import { cellText, type Row } from './find-table.ts';

export interface Columns {
  count: number;
  /** Where the challenge is in a row, or -1 if that is unclear. */
  text: number;
  /** Where the difficulty is in a row, or -1 if there is none. */
  difficulty: number;
  /** The top cell of each other column that has words in it. */
  unused: string[];
}

/** Row numbers, bullets and tick boxes. */
const ROW_MARK = /^(\(?\d+[.)]?|[-*•◦▪·☐\uf0b7]|true|false)$/i;

/** Goes by the header where it helps, and otherwise by what the columns hold. */
export function findColumns(rows: readonly Row[], header: Row | undefined): Columns {
  const count = header?.length ?? usualLength(rows);
  const columns = filledColumns(rows, count);
  const under = (heading: RegExp): number => header?.findIndex((cell) => heading.test(cell)) ?? -1;

  const named = CHALLENGE_HEADINGS.map(under).find((at) => at >= 0);
  let difficulty = under(DIFFICULTY_HEADING);
  if (difficulty < 0)
    difficulty = columns.findIndex((cells, at) => at !== named && most(cells, difficultyOf));

  const worded = columns.flatMap((cells, at) =>
    at === difficulty || cells.every((cell) => ROW_MARK.test(cell)) ? [] : [at],
  );
  // Beside a column of challenges, notes and categories are sparse or repeat themselves.
  const likely = worded.filter((at) => worded.length === 1 || new Set(columns[at]).size * 2 > rows.length);
  const text = named ?? (likely.length === 1 ? likely[0] : undefined) ?? -1;

  const unused = worded.filter((at) => at !== text).map((at) => header?.[at] || columns[at]?.[0] || '');
  return { count, text, difficulty, unused };
}

function usualLength(rows: readonly Row[]): number {
  return rows.map((row) => row.length).sort((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0;
}

function filledColumns(rows: readonly Row[], count: number): string[][] {
  const columns = Array.from({ length: count }, (): string[] => []);
  for (const row of rows) {
    for (const [at, text] of row.map(cellText).entries()) if (text) columns[at]?.push(text);
  }
  return columns;
}
