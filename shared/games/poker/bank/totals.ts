import type { PlayerId, Winnings } from '../../../protocol/view.ts';
import { isSameCurrency, unitOf } from './money.ts';
import { isUndecided, type Night } from './night.ts';

/** Nets over many nights. It grows with the people and the currencies, not with the nights. */
export interface Totals {
  /** Every night, in chips. */
  chips: Record<PlayerId, number>;
  /** Each night once: in its currency, or in chips if it had none. */
  winnings: Winnings[];
}

export const NO_TOTALS: Totals = { chips: {}, winnings: [] };

export function withNight(totals: Totals, night: Night): Totals {
  const { chipValue, ledger } = night;
  const unit = unitOf(chipValue);
  const same = totals.winnings.find((winnings) => isSameCurrency(winnings.unit, unit));
  const chips = { ...totals.chips };
  const nets = { ...same?.nets };
  const counts = !isUndecided(night);
  for (const { playerId, net, money } of ledger) {
    chips[playerId] = (chips[playerId] ?? 0) + (counts ? net : 0);
    if (counts) nets[playerId] = (nets[playerId] ?? 0) + (money ?? net);
  }
  return { chips, winnings: [...totals.winnings.filter((other) => other !== same), { unit, nets }] };
}
