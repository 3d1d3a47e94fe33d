import { LIST_LIMITS } from '#shared/games/challenge-bingo/challenges.ts';
import { difficultyOf, tidy, withoutFormulaGuard } from './cells.ts';
import { findColumns } from './find-columns.ts';
import { cellText, filled, type Row, type Table } from './find-table.ts';
import { readChallenge } from './read-lines.ts';
import { readRows } from './read-rows.ts';
import { droppedNote, excerpt, refusal, type ListReading } from './reading.ts';

export function readTable(table: Table): ListReading {
  const { rows, headerAt, unclosed } = table;
  if (unclosed !== undefined) {
    return refusal(
      `The quotation mark in ${excerpt(tidy(unclosed))} is never closed. Close it or take it out.`,
    );
  }
  const bodyAt = headerAt >= 0 ? headerAt + 1 : countTitles(rows);
  const reading = readBody(rows.slice(bodyAt), rows[headerAt]?.map(cellText), table.separator);
  const above = rows
    .slice(0, bodyAt)
    .map((row, index) =>
      droppedNote(index === headerAt || filled(row).length > 1 ? 'header' : 'title', filled(row).join(', ')),
    );
  return { ...reading, dropped: [...above, ...reading.dropped] };
}

/** With no header that we know, the rows at the top that are unlike all the others. */
function countTitles(rows: readonly Row[]): number {
  const top = rows.slice(0, 5);
  const bingoAt = top.findIndex((row) => filled(row).join('').toUpperCase() === 'BINGO');
  if (bingoAt >= 0) return bingoAt + 1;

  const isRated = (row: Row): boolean => filled(row).some((cell) => difficultyOf(cell));
  const isWide = (row: Row): boolean => filled(row).length > 1;
  for (const isBody of [isRated, isWide]) {
    const bodyAt = top.findIndex(isBody);
    // The last row of a grid may be short.
    if (bodyAt >= 0 && rows.slice(bodyAt, -1).every(isBody)) return bodyAt;
  }
  return 0;
}

function readBody(rows: readonly Row[], header: Row | undefined, separator: string): ListReading {
  const [firstRow = []] = rows;
  const firstCells = filled(firstRow);
  if (!header && firstCells.length > 1 && firstCells.every(difficultyOf))
    return readGrid(rows.slice(1), firstRow);

  const columns = findColumns(rows, header);
  if (columns.text >= 0) return readRows(rows, columns, header, separator);

  // With too few rows for any one column to be the list, it can only be a grid.
  if (rows.length < LIST_LIMITS.fewest && columns.count > 2 && columns.difficulty < 0) return readGrid(rows);
  return refusal(
    `Which column holds the challenges? The first row is ${excerpt(firstCells.join(', '))}. Put “Challenge” above the right one, or paste only that column.`,
  );
}

/** Every cell is a challenge, in reading order. */
function readGrid(rows: readonly Row[], levels: Row = []): ListReading {
  const challenges = rows.flatMap((row) =>
    row.map((cell, at) => readChallenge(withoutFormulaGuard(cellText(cell)), difficultyOf(levels[at]))),
  );
  return { challenges, dropped: [], problem: null };
}
