import type { HistoryEntry } from '../../../protocol/messages.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import { isTick, recordsIn, type LedgerEntry, type LedgerRecord } from '../bank/records.ts';

/** The ledger entries that an undo to just before `eventId` reverses. */
export function reversedBy(entries: readonly HistoryEntry[], eventId: string): LedgerRecord[] {
  return recordsIn(entries, 'ledger').filter(
    (record) => !isTick(record) && Number(record.eventId) >= Number(eventId),
  );
}

export type Reentry =
  | { type: 'owner_buy_in'; payload: { playerId: PlayerId; amount: number; seatNumber?: number } }
  | { type: 'owner_cash_out'; payload: { playerId: PlayerId; amount?: number } };

/** The command that enters a reversed buy-in or cash-out again. Send each after the last is answered. */
export function enterAgain(entry: LedgerEntry): Reentry | null {
  const { playerId, chips: amount } = entry;
  switch (entry.type) {
    case 'buy-in':
      return { type: 'owner_buy_in', payload: { playerId, amount, seatNumber: entry.seatNumber } };
    case 'rebuy':
    case 'top-up':
      return { type: 'owner_buy_in', payload: { playerId, amount } };
    case 'cash-out':
      return { type: 'owner_cash_out', payload: entry.leftSeat ? { playerId } : { playerId, amount } };
    default:
      return null;
  }
}
