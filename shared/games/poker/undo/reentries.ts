import type { PlayerId } from '../../../protocol/view.ts';
import type { LedgerRecord } from '../night/records.ts';

/** One line of `owner_enter_again`. */
export interface Reentry {
  /** To stand up is to cash out a whole stack, which must be `chips`. */
  type: 'buy-in' | 'cash-out' | 'stand-up';
  playerId: PlayerId;
  chips: number;
  seatNumber?: number | undefined;
}

interface Table {
  night: number;
  players: { id: PlayerId; stack: number }[];
  people: { id: PlayerId; gone: string | null }[];
}

function reentryOf(record: LedgerRecord, stack: number | undefined): Reentry | null {
  const { type, playerId, chips } = record;
  if (type === 'buy-in') {
    return stack === undefined ? { type, playerId, chips, seatNumber: record.seatNumber } : null;
  }
  if (stack === undefined) return null;
  if (type === 'rebuy' || type === 'top-up') return { type: 'buy-in', playerId, chips };
  if (type !== 'cash-out') return null;
  return record.leftSeat ? { type: 'stand-up', playerId, chips: stack } : { type, playerId, chips };
}

/**
 * What entering each reversed record again would come to at the table as it is now, between hands.
 * Those that have happened again by themselves, or no longer can, are left out.
 */
export function reentriesFor(
  records: readonly LedgerRecord[],
  { night, players, people }: Table,
  isWanted: (record: LedgerRecord) => boolean = () => true,
): { record: LedgerRecord; reentry: Reentry }[] {
  const stacks = new Map(players.map(({ id, stack }) => [id, stack]));
  return records.flatMap((record) => {
    const id = record.playerId;
    const stack = stacks.get(id);
    const isInGame = stack !== undefined || people.some((person) => person.id === id && !person.gone);
    const reentry = record.night === night && isInGame && reentryOf(record, stack);
    if (!reentry) return [];
    const { type, chips } = reentry;
    if (!isWanted(record)) return [{ record, reentry }];
    if (type === 'stand-up') stacks.delete(id);
    else stacks.set(id, (stack ?? 0) + (type === 'buy-in' ? chips : -chips));
    return [{ record, reentry }];
  });
}
