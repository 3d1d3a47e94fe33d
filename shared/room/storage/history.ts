import type { HistoryQuery } from '../../protocol/frames.ts';
import type { HistoryEntry, HistoryPage } from '../../protocol/messages.ts';
import type { Journal } from './journal.ts';
import { rowsBack } from './records.ts';
import type { Row } from './store.ts';
import { inEnglish } from '../views/english.ts';

/** One page costs the same however rare the rows it looks for. */
const ROWS_PER_PAGE = 2000;

export function isUndoable(row: Row, floor: number): boolean {
  return row.undo?.isStep === true && !row.undone && row.id >= floor;
}

/** `undoFloor` is the earliest row that the reader may undo. */
export function historyPage(
  journal: Journal,
  { before, kind, limit = 50 }: HistoryQuery,
  undoFloor: number,
): HistoryPage {
  const entries: HistoryEntry[] = [];
  let oldest = 1;
  const last = Math.min(journal.lastRow, Number(before ?? Infinity) - 1);
  for (const row of rowsBack(journal.store, last, Math.max(1, last - ROWS_PER_PAGE + 1))) {
    oldest = row.id;
    const { at, game, lines: facts = [], records = [], undone = false } = row;
    const wanted = kind ? records.some((record) => record.kind === kind) : facts.length + records.length > 0;
    if (!wanted) continue;
    const undoable = isUndoable(row, undoFloor);
    const lines = facts.map((told) => inEnglish(told, journal));
    entries.push({ eventId: String(row.id), at, game, lines, facts, records, undone, undoable });
    if (entries.length === limit) break;
  }
  return { entries, next: oldest > 1 ? String(oldest) : null };
}
