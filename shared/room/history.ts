import type { HistoryQuery } from '../protocol/frames.ts';
import type { HistoryEntry, HistoryPage } from '../protocol/messages.ts';
import type { Journal } from './journal.ts';
import type { RoomState } from './state.ts';
import type { Row } from './store.ts';

const ROWS_PER_READ = 100;
/** One page costs the same however rare the rows it looks for. */
const ROWS_PER_PAGE = 2000;

/** Walks back from row `last`, for at most a page's worth of rows. */
function* rowsBackFrom(journal: Journal, last: number): Generator<Row> {
  for (let top = last; top > Math.max(0, last - ROWS_PER_PAGE); top -= ROWS_PER_READ) {
    yield* journal.store.rows(top - ROWS_PER_READ + 1, top).reverse();
  }
}

export function isUndoable(state: RoomState, row: Row): boolean {
  return row.undo?.isStep === true && !row.undone && row.id > state.gameSinceRow;
}

export function historyPage(journal: Journal, { before, kind, limit = 50 }: HistoryQuery): HistoryPage {
  const entries: HistoryEntry[] = [];
  let oldest = 1;
  for (const row of rowsBackFrom(journal, Math.min(journal.lastRow, Number(before ?? Infinity) - 1))) {
    oldest = row.id;
    const { at, game, lines = [], records = [], undone = false } = row;
    const wanted = kind ? records.some((record) => record.kind === kind) : lines.length + records.length > 0;
    if (!wanted) continue;
    const undoable = isUndoable(journal.state, row);
    entries.push({ eventId: String(row.id), at, game, lines, records, undone, undoable });
    if (entries.length === limit) break;
  }
  return { entries, next: oldest > 1 ? String(oldest) : null };
}
