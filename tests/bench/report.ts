import { cpus, totalmem } from 'node:os';
import { ENTRIES, GIVE_UP_MS, MEASURES } from './catalogue.ts';

const CATALOGUE = Object.assign({}, ...Object.values(MEASURES));

function figure(value) {
  const digits = value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value?.toLocaleString('en', digits) ?? '';
}

function verdict({ most, name, of }, row, results) {
  const ratio = row.tableside / (of ? of(row, results) : 1);
  if (Number.isNaN(ratio)) return [];
  const standing = of ? `${figure(ratio)} × ${name}, ` : '';
  return `${ratio <= most ? 'met' : 'MISSED'}: ${standing}at most ${figure(most)}`;
}

function table(keys, entries, results) {
  if (keys.length === 0) return [];
  const rows = keys.map((key) => {
    const [label, ...targets] = CATALOGUE[key];
    const row = results[key];
    const cell = (value) => (key.endsWith('Ms') && value === GIVE_UP_MS ? 'never' : figure(value));
    const verdicts = targets.flatMap((target) => verdict(target, row, results));
    return [`${label} (${key})`, ...entries.map((entry) => cell(row[entry])), verdicts.join('; ')];
  });
  rows.unshift(['Measure', ...entries, 'Target']);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (text, column) =>
    column === 0 || column > entries.length ? text.padEnd(widths[column]) : text.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function report(results) {
  const keys = Object.keys(results);
  const compared = keys.filter((key) => Object.keys(results[key]).length > 1);
  const alone = keys.filter((key) => !compared.includes(key));
  const tables = [table(compared, ENTRIES, results), table(alone, ['tableside'], results)].flat();
  const never = `"never": still out of sync after ${GIVE_UP_MS / 1000} s, which ratios and JSON use instead.`;
  return [
    `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`,
    ...tables,
    ...(tables[0].includes(' never') ? [never] : []),
  ].join('\n\n');
}
