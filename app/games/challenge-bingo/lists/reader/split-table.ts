import Papa from 'papaparse';
import { FEWEST_CHALLENGES } from '#shared/games/challenge-bingo/challenges.ts';
import { namesColumn, insideQuotes, most, tidy, withoutBold } from './cells.ts';

export type Row = string[];

const SEPARATORS = ['\t', '|', ';', ','];
/** Enough to tell a table by. */
const SAMPLE_LENGTH = 5000;

/** The cells, or null for text that is not a table. */
export function splitTable(source: string): Row[] | null {
  if (most(source.split('\n').filter(tidy), (line) => /^[•◦▪\uf0b7]/.test(line))) return null;
  // Excel's own hint of the separator.
  const text = source.replace(/^sep=.\n/i, '');
  const sample = text.trimEnd().slice(0, SAMPLE_LENGTH);
  const separator = SEPARATORS.find((one) => isTable(parse(sample, one).data, one));
  if (!separator) return null;

  // A space after the separator would hide the quotation mark that opens a cell.
  const isPadded = most(sample.split(separator), (cell) => cell.startsWith(' '));
  const unpadded = isPadded ? text.replace(new RegExp(`([${separator}]) +"(?!")`, 'g'), '$1"') : text;
  const rows = cellsOf(unpadded, separator);
  if (separator === '|')
    return rows
      .filter((row) => !/^[-: ]*$/.test(row.join('')))
      .map((row) => row.map((cell) => withoutBold(tidy(cell))));
  const width = rows[0]?.length ?? 0;
  return rows.map((row) => (row.length > width && !isPadded ? rejoin(row, separator) : row).map(tidy));
}

function parse(text: string, delimiter: string, config?: Papa.ParseConfig): Papa.ParseResult<Row> {
  return Papa.parse<Row>(text, { delimiter, newline: '\n', skipEmptyLines: 'greedy', ...config });
}

function cellsOf(text: string, separator: string): Row[] {
  const { data, errors } = parse(text, separator);
  if (errors.length === 0) return data;
  // A cell such as `"Sorry" is said` swallows the rows after it, so here quotation marks join nothing.
  return parse(text, separator, { fastMode: true }).data.map((row) =>
    row.map((cell) => insideQuotes(cell) ?? cell),
  );
}

function isTable(rows: Row[], separator: string): boolean {
  const [first = []] = rows;
  if (rows.length === 1) return first.length >= FEWEST_CHALLENGES;
  if (first.length > 1 && first.some((cell) => namesColumn(tidy(cell)))) return true;
  return most(rows, (row) => {
    // A tab at the start is an indent, and a comma or semicolon with a space after it is punctuation.
    if (separator === '\t') return row.slice(0, -1).some(tidy);
    if (separator === '|') return row.length > 2 || row[1]?.startsWith(' ') === false;
    return row.slice(1).some((cell) => !cell.startsWith(' '));
  });
}

/** Someone typing `Salt, pepper or both,easy` does not put the challenge in quotation marks. */
function rejoin(row: Row, separator: string): Row {
  const cells: Row = [];
  for (const cell of row)
    cells.push(/^ \S/.test(cell) && cells.length > 0 ? `${cells.pop()}${separator}${cell}` : cell);
  return cells;
}
