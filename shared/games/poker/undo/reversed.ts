import type { HistoryEntry } from '../../../protocol/messages.ts';
import { isTick, recordsIn, type LedgerRecord } from '../night/records.ts';

/** All that an undo takes back. */
export interface Reversal {
  /** The numbers of the hands that are erased from the deal on. */
  hands: number[];
  /** The numbers of earlier hands that lose their result. */
  results: number[];
  ledger: LedgerRecord[];
  /** The events whose buy-ins and cash-outs somebody asked for, so that cash may have changed hands. */
  reentryIds: string[];
}

const holds = ({ records }: HistoryEntry, kind: string): boolean =>
  records.some((record) => record.kind === kind);

/** What an undo to just before `eventId` takes back, from entries as history lists them. */
export function reversedBy(history: readonly HistoryEntry[], eventId: string): Reversal {
  const entries = history.filter((entry) => !entry.undone && Number(entry.eventId) >= Number(eventId));
  const hands = [...new Set(recordsIn(entries, 'deal').map(({ number }) => number))];
  const results = recordsIn(entries, 'hand')
    .filter(({ number, reason }) => reason !== 'owner_cancelled' && !hands.includes(number))
    .map(({ number }) => number);
  return {
    hands,
    results,
    ledger: recordsIn(entries, 'ledger').filter((record) => !isTick(record)),
    // Ending a night cashes everyone out, which is the very thing that its undo is for.
    reentryIds: entries
      .filter((entry) => holds(entry, 'ledger') && !holds(entry, 'night'))
      .map((entry) => entry.eventId),
  };
}

/** The ledger records of those of these events that are undone now, oldest first. */
export function undoneIn(history: readonly HistoryEntry[], eventIds: readonly string[]): LedgerRecord[] {
  const entries = history.filter(({ undone, eventId }) => undone && eventIds.includes(eventId));
  return recordsIn(
    entries.map((entry) => ({ ...entry, undone: false })),
    'ledger',
  );
}
