import type { GameRecord } from '../../protocol/messages.ts';
import type { GameId } from '../../protocol/view.ts';
import type { Row, Store } from './store.ts';

const ROWS_PER_READ = 100;

/** Walks back from row `last` to row `first`, reading a few at a time. */
export function* rowsBack(store: Store, last: number, first = 1): Generator<Row> {
  for (let top = last; top >= first; top -= ROWS_PER_READ) {
    yield* store.rows(Math.max(first, top - ROWS_PER_READ + 1), top).reverse();
  }
}

/** One game's records that have not been undone, newest first. */
export function* recordsBefore(store: Store, id: GameId, row: number): Generator<GameRecord> {
  for (const { game, undone, records = [] } of rowsBack(store, row - 1)) {
    if (game === id && !undone) yield* [...records].reverse();
  }
}
