import Papa from 'papaparse';

export type Cell = string | number | null;

/** A spreadsheet would work these out as sums, so an export puts an apostrophe in front. */
export const FORMULA = /^'*[=+\-@]/;

/** Text stays text in a spreadsheet, and numbers stay numbers. */
export function toCsv(rows: Cell[][]): string {
  const csv = Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: (cell) => typeof cell === 'string' });
  // Without the byte order mark, Excel garbles accents.
  return `\ufeff${csv}\r\n`;
}
