import Papa from 'papaparse';
import { locale as phoneLocale } from './text/formats.ts';

export type Cell = string | number | null;

/** A spreadsheet would work these out as sums, so an export puts an apostrophe in front. */
export const FORMULA = /^'*[=+\-@]/;

/** What a spreadsheet expects of a file that is opened by double-click. */
function marksIn(locale: string | undefined): { point: string; separator: string } {
  // Whatever their language, the Swiss write a point and still separate with semicolons.
  if (/-(CH|LI)\b/.test(locale ?? navigator.language)) return { point: '.', separator: ';' };
  const hasComma = (0.5).toLocaleString(locale).includes(',');
  return hasComma ? { point: ',', separator: ';' } : { point: '.', separator: ',' };
}

/** Text stays text in a spreadsheet, and numbers stay numbers. */
export function toCsv(rows: Cell[][], locale = phoneLocale): string {
  const { point, separator } = marksIn(locale);
  const written = (cell: Cell): string =>
    typeof cell === 'string'
      ? Papa.unparse([[cell]], { escapeFormulae: FORMULA, quotes: true })
      : String(cell ?? '').replace('.', point);
  // Without the byte order mark, Excel garbles accents.
  return `\ufeff${rows.map((row) => `${row.map(written).join(separator)}\r\n`).join('')}`;
}
