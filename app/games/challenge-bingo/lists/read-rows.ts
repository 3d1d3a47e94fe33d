import type { Challenge } from '#shared/games/challenge-bingo/challenges.ts';
import { difficultyOf, withoutBullet, withoutFormulaGuard } from './cells.ts';
import type { Columns } from './find-columns.ts';
import { cellText, filled, type Row } from './find-table.ts';
import { challengeOf, droppedNote, excerpt, refusal, type ListReading } from './reading.ts';

/** Every row is a challenge. */
export function readRows(
  rows: readonly Row[],
  columns: Columns,
  header: Row | undefined,
  separator: string,
): ListReading {
  const challenges: Challenge[] = [];
  const dropped = columns.unused.map((name) => droppedNote('column', name));
  for (const row of rows) {
    const cells = (columns.count === 2 && separator !== '\t' ? rejoin(row, columns, separator) : row).map(
      cellText,
    );
    if (cells.slice(columns.count).some(Boolean)) {
      return refusal(
        `The row ${excerpt(filled(row).join(', '))} has more columns than the others. Take out the extra one, or put the challenge in quotation marks.`,
      );
    }
    const [text = '', level = ''] = [cells[columns.text], cells[columns.difficulty]];
    if (header && cells.every((cell, at) => cell === header[at])) continue;
    if (level && !difficultyOf(level))
      dropped.push(`The difficulty ${excerpt(level)} was dropped: use easy, medium or hard.`);
    challenges.push(
      challengeOf(withoutFormulaGuard(header ? text : withoutBullet(text)), difficultyOf(level)),
    );
  }
  return { challenges, dropped, problem: null };
}

/** Someone typing `Salt, pepper or both,easy` does not put the challenge in quotation marks. */
function rejoin(row: Row, { text, difficulty }: Columns, separator: string): Row {
  if (text === 1) return [row[0] ?? '', row.slice(1).join(separator)];
  if (difficulty !== 1 || row.length < 2) return row;
  const last = row.at(-1) ?? '';
  const endsMidSentence = last.startsWith(' ') && cellText(last) !== '' && !difficultyOf(cellText(last));
  return endsMidSentence ? [row.join(separator)] : [row.slice(0, -1).join(separator), last];
}
