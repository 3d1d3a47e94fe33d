import Papa from 'papaparse';
import { LIST_LIMITS } from '#shared/games/challenge-bingo/challenges.ts';
import { DIFFICULTY_HEADING, difficultyOf, insideQuotes, isChallengeHeading, most, tidy } from './cells.ts';

export type Row = string[];

export interface Table {
  separator: string;
  /** Untrimmed, because a space after a comma shows that the comma is part of a sentence. */
  rows: Row[];
  /** Which row names the columns, or -1. */
  headerAt: number;
  /** A cell whose quotation mark is never closed, so that the rows after it cannot be trusted. */
  unclosed: string | undefined;
}

const SEPARATORS = ['\t', ';', ',', '|'];
const TITLE_ROWS_AT_MOST = 10;
/** An empty cell, or the rule under the header of a Markdown table. */
const BLANK = /^(:?-{3,}:?)?$/;

/** Splits the text into columns, or gives null where its commas and the like are only punctuation. */
export function findTable(text: string): Table | null {
  if (isBulletList(text)) return null;
  const tables = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) =>
    split(text, separator),
  );
  const [withHeader] = tables.filter((table) => table.headerAt >= 0).sort((a, b) => a.headerAt - b.headerAt);
  return withHeader ?? tables.find(hasDifficultyColumn) ?? tables.find(hasColumns) ?? null;
}

/** The preview relies on this: no challenge behind its bullet is ever split into columns. */
function isBulletList(text: string): boolean {
  return most(text.split('\n').filter(tidy), (line) => line.startsWith('• '));
}

function split(text: string, separator: string): Table {
  const options = { delimiter: separator, newline: '\n' } as const;
  const { data, errors } = Papa.parse<Row>(text, options);
  let rows = data;
  let unclosed: string | undefined;
  if (errors.length > 0) {
    // People, and some spreadsheets, leave a cell such as `"Sorry" is said` as it is.
    const cells = Papa.parse<Row>(text, { ...options, fastMode: true }).data;
    unclosed = cells.flat().find((cell) => cell.startsWith('"') && cell.split('"').length % 2 === 0);
    rows = cells.map((row) => row.map((cell) => insideQuotes(cell) ?? cell));
  }
  const isFilled = separator === '|' ? (cell: string): boolean => !BLANK.test(tidy(cell)) : tidy;
  rows = rows.filter((row) => row.some(isFilled));
  return { separator, rows, headerAt: findHeader(rows), unclosed };
}

function findHeader(rows: readonly Row[]): number {
  return rows.slice(0, TITLE_ROWS_AT_MOST).findIndex((row, index) => {
    const cells = row.map(cellText);
    const namesChallenges = cells.some(isChallengeHeading);
    const namesDifficulty = cells.some((cell) => DIFFICULTY_HEADING.test(cell));
    if (namesChallenges && namesDifficulty) return true;
    // One such word could be the start of a challenge: "Name, rank and number".
    if (/^[A-Z][^,]*, [a-z]/.test(row.join())) return false;
    const fits = row.length > 1 && most(rows.slice(index + 1), (below) => below.length === row.length);
    return fits && (namesChallenges || namesDifficulty) && !cells.some((cell) => difficultyOf(cell));
  });
}

/** Quotation marks after a padding space are left on by the CSV reader. */
export function cellText(cell = ''): string {
  return tidy((cell.startsWith(' ') ? insideQuotes(cell.trim()) : null) ?? cell);
}

export function filled(row: Row): string[] {
  return row.map(cellText).filter(Boolean);
}

function hasDifficultyColumn({ rows }: Table): boolean {
  return most(rows, (row) => row.length > 1 && row.some((cell) => difficultyOf(cellText(cell))));
}

function hasColumns({ rows, separator }: Table): boolean {
  if (separator === '\t' || separator === '|') return most(rows, (row) => row.length > 1);
  if (most(rows, (row) => row.slice(1).some((cell) => !cell.startsWith(' ')))) return true;
  // Commas with spaces are punctuation, unless the whole list is typed in a few long lines.
  const [count, cellCount] = [rows.length, rows.flat().length];
  return count < LIST_LIMITS.fewest && cellCount >= Math.max(LIST_LIMITS.fewest - 1, count * 4);
}
