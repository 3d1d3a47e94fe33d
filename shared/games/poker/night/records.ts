import type { HistoryEntry } from '../../../protocol/messages.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { Blinds, HandOutcome, Move, NightRecord, Positions, Stakes } from '../state.ts';
import type { Played } from '../variants/variants.ts';

export type LedgerEntry = { playerId: PlayerId; chips: number } & (
  | { type: 'buy-in'; seatNumber: number }
  /** A rebuy is bought with no chips behind, and a top-up with some. */
  | { type: 'rebuy' | 'top-up' }
  | { type: 'cash-out'; leftSeat: boolean }
  /** With real chips: what a recount changed, and a share of a count that did not add up. Either may be negative. */
  | { type: 'recount' | 'difference' }
  /** Chips taken out of play when someone left a tournament. They are worth nothing. */
  | { type: 'forfeit' }
  /** Format 1 recorded no `money`. */
  | { type: 'prize'; money?: number | null }
  /** `chips` is negative when given back. `carried` is the part that did not go through their stack. */
  | { type: 'correction'; hand: number; carried: number }
  | { type: 'move'; to: PlayerId }
  | { type: 'payment' | 'untick'; to: PlayerId; money: number | null }
);

export type LedgerRecord = LedgerEntry & { night: number };

export interface HandRecord extends HandOutcome, Blinds, Positions {
  night: number;
  /** Both are left out for no-limit hold'em. */
  game?: Played;
  stakes?: Stakes;
  /** Left out for one. */
  runs?: number;
  /** Those dealt in, clockwise from the button's left, with their stacks before posting and after the payout. */
  players: { playerId: PlayerId; seatNumber: number; before: number; after: number; folded: boolean }[];
  moves: Move[];
  /** Everyone seated, dealt in or not, once the hand was paid: one point on the night's chart. */
  stacks: { playerId: PlayerId; stack: number; net: number }[];
}

/** Who won a hand that had no pot: everyone folded to a lone blind, which went back uncalled. */
export function walkWinner({ reason, awards, players }: HandRecord): PlayerId | undefined {
  return reason === 'all_folded' && awards.length === 0
    ? players.find(({ folded }) => !folded)?.playerId
    : undefined;
}

/** What `get_history` pages through, by kind. */
export interface PokerRecords {
  ledger: LedgerRecord;
  deal: { night: number; number: number };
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

/** Payments are not the ledger's to undo, and the night itself lists those that stand. */
export function isTick({ type }: LedgerEntry): boolean {
  return type === 'payment' || type === 'untick';
}
