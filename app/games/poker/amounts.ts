import { money, number } from '#app/lib/text/formats.ts';
import type { Currency } from '#shared/currency.ts';
import { stakesUnit } from '#shared/games/poker/bank/stakes.ts';
import type { PokerView } from '#shared/games/poker/views/view.ts';

/** A table's currency, if its stakes are in money. */
export function stakesOf({ settings, tournament }: PokerView): Currency | null {
  return stakesUnit(settings.chipValue, tournament !== null);
}

export function chipsIn(amount: number, unit: Currency | null): string {
  return unit ? money({ amount, currency: unit.currency, decimals: unit.decimals }) : number(amount);
}
