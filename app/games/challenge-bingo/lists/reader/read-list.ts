import { namesColumn, type Line } from './cells.ts';
import { JSON_START, jsonTable } from './read-json.ts';
import { readLines, splitLines } from './read-lines.ts';
import { readTable, type Column, type Layout } from './read-table.ts';
import { splitTable, type Row } from './split-table.ts';

export type Unreadable = 'too-large' | 'old-encoding' | 'not-text' | 'not-xlsx' | 'broken-json';

export interface Reading {
  lines: Line[];
  /** How it was read, if it is a table. */
  table?: Layout & { columns: Column[] };
  unreadable?: Unreadable;
}

/** Each is several times what the longest list needs. */
export const SOURCE_LIMITS = { bytes: 1_000_000, lines: 2000, columns: 500 };

const FORMATTED = /^\s*(%PDF-|\{\\rtf|<!doctype|<html|<\?xml)/i;

export function whyUnreadable(text: string): Unreadable | undefined {
  if (text.length > SOURCE_LIMITS.bytes) return 'too-large';
  if (FORMATTED.test(text) || text.includes('\0')) return 'not-text';
  // What is left of bytes that were neither UTF-8 nor UTF-16.
  return text.includes('\ufffd') ? 'old-encoding' : undefined;
}

/** Whatever is not `chosen` is guessed. */
export function readList(source: string, chosen: Partial<Layout> = {}): Reading {
  const unreadable = whyUnreadable(source);
  if (unreadable) return { lines: [], unreadable };
  const text = source.replace(/^\ufeff/, '').replace(/\r\n?|[\u2028\u2029]/g, '\n');

  const json = jsonTable(text.trim(), SOURCE_LIMITS.columns);
  if (json) {
    // Bingosync's key, which in a spreadsheet would head the guests' names.
    const name = json.rows[0]?.some((key) => key === 'name') ? { column: json.rows[0].indexOf('name') } : {};
    const { lines, ...rest } = tableReading(json.rows, { ...name, hasHeader: true, ...chosen }, text);
    return bounded({
      ...rest,
      lines: [...json.beside.map((text): Line => ({ text, leftOut: 'heading' })), ...lines],
    });
  }
  if (text.trimStart().search(JSON_START) === 0) return { lines: [], unreadable: 'broken-json' };

  const rows = splitTable(text);
  return bounded(rows ? tableReading(rows, chosen, text) : oneColumn(splitLines(text), chosen));
}

function tableReading(rows: Row[], chosen: Partial<Layout>, text: string): Reading {
  const isTooLarge =
    rows.length > SOURCE_LIMITS.lines || rows.some((row) => row.length > SOURCE_LIMITS.columns);
  if (isTooLarge) return { lines: [], unreadable: 'too-large' };
  const { lines, ...table } = readTable(rows, chosen);
  return { table, lines: table.column === 'lines' ? underHeader(splitLines(text), table.hasHeader) : lines };
}

function oneColumn(lines: string[], chosen: Partial<Layout>): Reading {
  const [first = '', second = ''] = lines;
  if (!namesColumn(first)) return { lines: readLines(lines) };
  const { hasHeader = true } = chosen;
  const columns = [
    hasHeader ? { index: 0, heading: first, example: second } : { index: 0, heading: '', example: first },
  ];
  return { table: { column: 0, hasHeader, columns }, lines: underHeader(lines, hasHeader) };
}

function underHeader(lines: string[], hasHeader: boolean): Line[] {
  return hasHeader
    ? [{ text: lines[0] ?? '', leftOut: 'header' }, ...readLines(lines.slice(1))]
    : readLines(lines);
}

function bounded(reading: Reading): Reading {
  return reading.lines.length > SOURCE_LIMITS.lines ? { lines: [], unreadable: 'too-large' } : reading;
}
