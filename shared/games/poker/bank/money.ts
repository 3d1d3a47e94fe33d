import type { Currency } from '../../../currency.ts';
import { fact, type Fact, type Money } from '../../../text/fact.ts';
import { sum, sumOf } from '../sums.ts';

/** "1,000 chips = €10" is `{chips: 1000, money: 1000, currency: 'EUR', decimals: 2}`. */
export interface ChipValue extends Currency {
  chips: number;
  money: number;
}

/** Stakes are in money when one chip is the currency's smallest unit. Nobody then need think of chips. */
export function isMoney(value: ChipValue | null): boolean {
  return value?.chips === 1 && value.money === 1;
}

export function isSameCurrency(one: Currency | null, other: Currency | null): boolean {
  return one?.currency === other?.currency && one?.decimals === other?.decimals;
}

export function unitOf(value: ChipValue | null): Currency | null {
  return value && { currency: value.currency, decimals: value.decimals };
}

export function isSameValue(one: ChipValue | null, other: ChipValue | null): boolean {
  return isSameCurrency(one, other) && one?.chips === other?.chips && one?.money === other?.money;
}

/** `amount × times ÷ per` to the nearest whole number, halves away from zero, and `per` times what that left out. */
function scale(amount: number, times: number, per: number): { rounded: number; error: number } {
  const exact = BigInt(amount) * BigInt(times);
  const divisor = BigInt(per);
  const rounded = (2n * exact + (exact < 0n ? -divisor : divisor)) / (2n * divisor);
  return { rounded: Number(rounded), error: Number(exact - rounded * divisor) };
}

export function toMoney(chips: number, value: ChipValue): number {
  return scale(chips, value.money, value.chips).rounded;
}

export function toChips(money: number, value: ChipValue): number {
  return scale(money, value.chips, value.money).rounded;
}

/** Whether this money is less than one unit from what the chips are worth. */
export function isRounded(chips: number, money: number, value: ChipValue): boolean {
  const { rounded, error } = scale(chips, value.money, value.chips);
  return money === rounded || money === rounded + Math.sign(error);
}

/**
 * Money for each amount of chips, within one unit of exact and adding up to the money for their total.
 * An amount that has been `settled` in money stays rounded that way, while the others can make up the difference.
 */
export function toMoneyTogether(
  amounts: readonly number[],
  value: ChipValue,
  settled: readonly (number | null)[] = [],
): number[] {
  const shares = amounts.map((chips, index) => {
    const { rounded, error } = scale(chips, value.money, value.chips);
    const paid = settled[index] ?? NaN;
    const paidError = error + (rounded - paid) * value.chips;
    return Math.abs(paidError) < value.chips
      ? { rounded: paid, error: paidError, isSettled: true }
      : { rounded, error, isSettled: false };
  });
  const missing = toMoney(sum(amounts), value) - sumOf(shares, ({ rounded }) => rounded);
  const direction = Math.sign(missing);
  const mostShortChanged = shares
    .filter(({ error }) => direction * error > 0)
    .sort((a, b) => Number(a.isSettled) - Number(b.isSettled) || direction * (b.error - a.error));
  for (const share of mostShortChanged.slice(0, Math.abs(missing))) share.rounded += direction;
  return shares.map(({ rounded }) => rounded);
}

export function decimalsOf(currency: string): number {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  return format.resolvedOptions().maximumFractionDigits ?? 2;
}

export function moneyOf(amount: number, { currency, decimals }: Currency): Money {
  return { amount, currency, decimals };
}

/** The money where there is any, and otherwise the chips. */
export function amountFact(chips: number, money: number | null, value: ChipValue | null): Fact {
  return value && money !== null ? fact('poker.money', moneyOf(money, value)) : fact('poker.chips', chips);
}

export function valueFact(value: ChipValue): Fact {
  if (isMoney(value)) return fact('poker.stakesAreIn', value.currency);
  return fact('poker.chipsAreWorth', value.chips, moneyOf(value.money, value));
}
