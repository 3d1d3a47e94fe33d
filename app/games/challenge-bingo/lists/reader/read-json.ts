import { namesColumn, tidy } from './cells.ts';
import { difficultyOf } from './keywords.ts';
import type { Row } from './split-table.ts';

/** Narrow enough to pass over a list that starts "[ ] A tick box" or "[easy] A challenge". */
export const JSON_START = /^(\[\s*["{[]|\{\s*")/m;

export interface JsonTable {
  /** The first row holds the keys. */
  rows: Row[];
  /** Texts that stand beside the list, such as its name, or a chat's words around it. */
  beside: string[];
}

type Fields = [key: string, value: unknown][];

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isList = ([key, value]: Fields[number]): boolean =>
  Array.isArray(value) &&
  (namesColumn(key) || key === 'goals' || difficultyOf(key) !== undefined || value.some(isNested));

/** Texts or records, however they are grouped, as a table with a column for each key. Null if it is not JSON. */
export function jsonTable(text: string, mostColumns: number): JsonTable | null {
  const [start, end] = [text.search(JSON_START), Math.max(text.lastIndexOf(']'), text.lastIndexOf('}')) + 1];
  if (start < 0) return null;
  const beside = `${text.slice(0, start)}\n${text.slice(end)}`.split('\n');
  const records: Map<string, unknown>[] = [];

  function collect(value: unknown, difficulty: string | undefined, isItem: boolean): void {
    const add = (fields: Fields): void => void records.push(new Map([['difficulty', difficulty], ...fields]));
    if (!isNested(value)) return add([['text', value]]);
    if (Array.isArray(value)) return value.forEach((item) => collect(item, difficulty, true));
    const fields: Fields = Object.entries(value);
    const hasList = fields.some(isList);
    if (isItem && !hasList) return add(fields);
    const hasNested = fields.some(([, part]) => isNested(part));
    for (const [key, part] of fields) {
      if (hasList ? isList([key, part]) : isNested(part) || !hasNested)
        collect(part, difficultyOf(key) ?? difficulty, true);
      else beside.push(cellOf(part));
    }
  }

  try {
    collect(JSON.parse(text.slice(start, end)), undefined, false);
  } catch {
    return null;
  }
  const keys = [
    ...new Set(records.flatMap((record) => [...record.keys()].filter((key) => cellOf(record.get(key))))),
  ].slice(0, mostColumns);
  const rows = records.map((record) => keys.map((key) => cellOf(record.get(key))));
  return {
    rows: [keys, ...rows.filter((row) => row.some(Boolean))],
    beside: beside.map(tidy).filter(Boolean),
  };
}

function cellOf(value: unknown): string {
  return tidy(typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? ''));
}
