import type { NightRecord } from '#shared/games/poker/state.ts';
import type { PokerView } from '#shared/games/poker/views/view.ts';

/** The night so far, in the shape that an earlier one is kept in. */
export function nightSoFar(view: PokerView): NightRecord {
  const { night, handNumber, settings, ledger, payments, settlement, corrections, tournament } = view;
  const isCalledOff = view.phase === 'ended' && !tournament?.started;
  return {
    night,
    handsPlayed: handNumber - 1,
    closedAt: null,
    chipValue: settings.chipValue,
    ledger,
    startingStack: tournament && !isCalledOff ? tournament.startingStack : null,
    results: tournament?.finished ? tournament.placings : null,
    payments,
    settlement,
    corrections,
  };
}
