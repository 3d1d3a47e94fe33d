import { toMoney } from '#shared/games/poker/bank/money.ts';
import type { Night } from '#shared/games/poker/bank/night.ts';
import { isTick, type LedgerEntry } from '#shared/games/poker/night/records.ts';

export interface PricedEntry {
  entry: LedgerEntry;
  at: number | null;
  /** Null with no chip value, and for a tournament's chips in play. */
  money: number | null;
}

function moneyOf(entry: LedgerEntry, { chipValue, startingStack, results }: Night): number | null {
  if (entry.type === 'prize')
    return results?.find(({ playerId }) => playerId === entry.playerId)?.money ?? null;
  const isInPlay = startingStack !== null && ['move', 'forfeit', 'correction'].includes(entry.type);
  return chipValue && !isInPlay ? toMoney(entry.chips, chipValue) : null;
}

/** A night's entries, oldest first. Prizes and payments are the night's own, so they are as it has them now. */
export function entriesOf(night: Night, records: readonly (LedgerEntry & { at: number })[]): PricedEntry[] {
  const entries = records
    .filter((entry) => !isTick(entry))
    .map((entry) => ({ entry, at: entry.at, money: moneyOf(entry, night) }));
  const payments = night.payments.map(({ from, to, amount, money, at }): PricedEntry => ({
    entry: { type: 'payment', playerId: from, to, chips: amount, money },
    at,
    money,
  }));
  const timeOf = ({ at }: PricedEntry): number => at ?? Number.MAX_SAFE_INTEGER;
  return [...entries, ...payments].sort((a, b) => timeOf(a) - timeOf(b));
}
