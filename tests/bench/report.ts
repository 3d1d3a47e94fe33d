import { cpus, totalmem } from 'node:os';
import { ENTRIES, GIVE_UP_MS, MEASURES } from './catalogue.ts';

const CATALOGUE = Object.assign({}, ...Object.values(MEASURES));

function figure(value) {
  const digits = value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value?.toLocaleString('en', digits) ?? '';
}

function verdict({ least, most, name, of }, row, results) {
  if (least) return `${row.tableside >= least ? 'met' : 'MISSED'}: at least ${figure(least)}`;
  const ratio = row.tableside / (of ? of(row, results) : 1);
  if (Number.isNaN(ratio)) return [];
  const standing = of ? `${figure(ratio)} × ${name}, ` : '';
  return `${ratio <= most ? 'met' : 'MISSED'}: ${standing}at most ${figure(most)}`;
}

function columns(rows: string[][], isFigure: (column: number) => boolean) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (text, column) => text[isFigure(column) ? 'padStart' : 'padEnd'](widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function machine() {
  const entries = Object.entries(ENTRIES).map(([entry, notes]) => [entry, ...notes]);
  return [
    `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`,
    columns([['Entry', 'Set-up', 'What the other phones learn from an action'], ...entries], () => false),
    `"never" is still out of sync after ${GIVE_UP_MS / 1000} s, which ratios and JSON use instead.`,
  ].join('\n\n');
}

export function report(keys: string[], results) {
  const entries = Object.keys(ENTRIES).filter((entry) => keys.some((key) => entry in results[key]));
  const rows = keys.map((key) => {
    const [label, ...targets] = CATALOGUE[key];
    const row = results[key];
    const cell = (value) => (key.endsWith('Ms') && value === GIVE_UP_MS ? 'never' : figure(value));
    const verdicts = targets.flatMap((target) => verdict(target, row, results));
    return [`${label} (${key})`, ...entries.map((entry) => cell(row[entry])), verdicts.join('; ')];
  });
  return columns([['', ...entries, 'Target'], ...rows], (column) => column > 0 && column <= entries.length);
}
