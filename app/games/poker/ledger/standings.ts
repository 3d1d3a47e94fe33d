import type { NightRecord } from '#shared/games/poker/bank/records.ts';
import type { LedgerLine, Placing } from '#shared/games/poker/state.ts';
import type { PokerView } from '#shared/games/poker/views/view.ts';

/** The night so far, in the shape that an ended one is kept in. */
export function nightSoFar({
  night,
  handNumber,
  settings,
  ledger,
  settlement,
  tournament,
}: PokerView): NightRecord {
  const results = tournament?.finished ? tournament.placings : null;
  return { night, handsPlayed: handNumber - 1, chipValue: settings.chipValue, ledger, settlement, results };
}

/** Best first: by finishing place after a tournament, and otherwise by net. */
export function standingsOf({ ledger, results }: NightRecord): (LedgerLine & Partial<Placing>)[] {
  return ledger
    .map((line) => ({ ...line, ...results?.find(({ playerId }) => playerId === line.playerId) }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.net - a.net);
}
