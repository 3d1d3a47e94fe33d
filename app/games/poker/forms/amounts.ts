import { formatMoney, toMoney, type ChipValue } from '#shared/games/poker/bank/money.ts';
import type { LedgerLine, Payment } from '#shared/games/poker/state.ts';
import { chips } from '../live.ts';

export const countOf = (count: number, thing: string): string =>
  `${chips(count)} ${thing}${count === 1 ? '' : 's'}`;

/** "+20", "−20" or "0". */
export function signed(amount: number, write = chips): string {
  return `${amount > 0 ? '+' : ''}${amount < 0 ? '−' : ''}${write(Math.abs(amount))}`;
}

/** Chips as money, where they have a value. */
export function worth(amount: number, value: ChipValue | null): string {
  return value ? formatMoney(toMoney(amount, value), value) : chips(amount);
}

export function describeValue(value: ChipValue): string {
  return `${countOf(value.chips, 'chip')} = ${formatMoney(value.money, value)}`;
}

export function netOf({ net, money }: LedgerLine, value: ChipValue | null): string {
  return value && money !== null ? signed(money, (amount) => formatMoney(amount, value)) : signed(net);
}

export function amountOf(
  { amount, money }: Pick<Payment, 'amount' | 'money'>,
  value: ChipValue | null,
): string {
  return value && money !== null ? formatMoney(money, value) : chips(amount);
}

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number): string => `${place}${ENDINGS[ordinals.select(place)] ?? 'th'}`;
