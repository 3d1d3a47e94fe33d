import { locale } from '#app/lib/text/formats.ts';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook, { type Row } from 'read-excel-file/universal';

export interface Sheet {
  name: string;
  /** Its cells, as a spreadsheet would copy them. */
  text: string;
}

const MOST_UNPACKED_BYTES = 10_000_000;
/** A value beyond column ZZ or row 9999. The library would fill in every empty cell up to it. */
const FAR_CELL = /<c r="(?:[A-Z]{3}\d+|[A-Z]+\d{5,7})"[^<>/]*>/;

/** The sheets that have anything in them. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[] | 'too-large' | 'not-xlsx'> {
  try {
    let unpacked = 0;
    const parts = unzipSync(bytes, {
      filter: ({ originalSize }) => (unpacked += originalSize) <= MOST_UNPACKED_BYTES,
    });
    const hasFarCell = Object.values(parts).some((part) => FAR_CELL.test(strFromU8(part)));
    if (unpacked > MOST_UNPACKED_BYTES || hasFarCell) return 'too-large';
    // Left compressed, a large part would be unpacked in a worker that the page's security policy forbids.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, text: textOf(data) })).filter(({ text }) => text);
  } catch {
    return 'not-xlsx';
  }
}

function textOf(rows: Row[]): string {
  const cells = rows
    .filter((row) => row.some((cell) => cell !== null))
    .map((row) =>
      row.map((cell: unknown) =>
        cell instanceof Date ? cell.toLocaleDateString(locale, { timeZone: 'UTC' }) : cell,
      ),
    );
  return Papa.unparse(cells, { delimiter: '\t', newline: '\n' });
}
