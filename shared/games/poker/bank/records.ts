import type { HistoryEntry } from '../../../protocol/messages.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { ChipValue } from './money.ts';
import type { Blinds, HandOutcome, LedgerLine, Move, Payment, Placing, Positions } from '../state.ts';

export type LedgerEntry = { playerId: PlayerId; chips: number } & (
  | { type: 'buy-in'; seatNumber: number }
  /** A rebuy is bought with no chips behind, and a top-up with some. */
  | { type: 'rebuy' | 'top-up' }
  | { type: 'cash-out'; leftSeat: boolean }
  /** Chips taken out of play when someone left a tournament. They are worth nothing. */
  | { type: 'forfeit' }
  | { type: 'prize' }
  | { type: 'move'; to: PlayerId }
  | { type: 'payment'; to: PlayerId; money: number | null }
);

export type LedgerRecord = LedgerEntry & { night: number };

export interface HandRecord extends HandOutcome, Blinds, Positions {
  night: number;
  /** Those dealt in, clockwise from the button's left, with their stacks before posting and after the payout. */
  players: { playerId: PlayerId; seatNumber: number; before: number; after: number; folded: boolean }[];
  moves: Move[];
  /** Everyone seated, dealt in or not, once the hand was paid: one point on the night's chart. */
  stacks: { playerId: PlayerId; stack: number; net: number }[];
}

/** The result that "End the night" fixed. A later chip value records it again. */
export interface NightRecord {
  night: number;
  handsPlayed: number;
  chipValue: ChipValue | null;
  ledger: LedgerLine[];
  settlement: Payment[];
  results: Placing[] | null;
}

/** What `get_history` pages through, by kind. */
export interface PokerRecords {
  ledger: LedgerRecord;
  hand: HandRecord;
  night: NightRecord;
}

/** The records of one kind that still count, oldest first, from entries as history lists them. */
export function recordsIn<Kind extends keyof PokerRecords>(
  entries: readonly HistoryEntry[],
  kind: Kind,
): (PokerRecords[Kind] & { eventId: string; at: number })[] {
  return entries
    .filter(({ game, undone }) => game === 'poker' && !undone)
    .reverse()
    .flatMap(({ eventId, at, records }) =>
      records
        .filter((record) => record.kind === kind)
        .map(({ data }) => ({ ...(data as PokerRecords[Kind]), eventId, at })),
    );
}

/** Each night's final result, oldest first. */
export function nightsIn(entries: readonly HistoryEntry[]): ReturnType<typeof recordsIn<'night'>> {
  return [...new Map(recordsIn(entries, 'night').map((record) => [record.night, record])).values()];
}
