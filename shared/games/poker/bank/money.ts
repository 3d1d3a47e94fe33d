import { sum, sumOf } from '../sums.ts';

/** "1,000 chips = €10" is `{chips: 1000, money: 1000, currency: 'EUR', decimals: 2}`. */
export interface ChipValue {
  chips: number;
  /** In the currency's smallest unit, as all money is. */
  money: number;
  currency: string;
  /** Stored, because phones disagree about it for some currencies. */
  decimals: number;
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

export function formatMoney(money: number, { currency, decimals }: ChipValue, locale?: string): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return new Intl.NumberFormat(locale, { style: 'currency', currency, ...digits }).format(
    money / 10 ** decimals,
  );
}
