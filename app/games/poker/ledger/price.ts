import type { ChipValue } from '#shared/games/poker/bank/money.ts';

/** Money as it is being typed. With no currency, the game is for chips alone. */
export interface Price {
  currency: string;
  decimals: number;
  money: number | null;
}

export const NO_PRICE: Price = { currency: '', decimals: 0, money: null };

export function chipValueOf(chips: number | null, { currency, decimals, money }: Price): ChipValue | null {
  return currency && chips && money ? { chips, money, currency, decimals } : null;
}
