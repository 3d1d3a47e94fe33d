import { formatMoney, type Currency } from '#shared/currency.ts';
import { toMoney, type ChipValue } from '#shared/games/poker/bank/money.ts';
import type { Night, Payment } from '#shared/games/poker/bank/night.ts';

const chips = (amount: number): string => amount.toLocaleString();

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

export function describeStakes({ chipValue, startingStack }: Night): string {
  if (!chipValue) return 'Counted in chips';
  return startingStack ? `Entry ${worth(startingStack, chipValue)}` : describeValue(chipValue);
}

/** "1,000 chips for €20.00", or just the chips. */
export function purchase(amount: number, value: ChipValue | null): string {
  return `${countOf(amount, 'chip')}${value ? ` for ${worth(amount, value)}` : ''}`;
}

/** An amount that is money already if there is a currency, and otherwise chips. */
export function inUnit(amount: number, unit: Currency | null): string {
  return unit ? formatMoney(amount, unit) : chips(amount);
}

export function signedIn(amount: number, unit: Currency | null): string {
  return signed(amount, (size) => inUnit(size, unit));
}

export function amountOf(
  { amount, money }: Pick<Payment, 'amount' | 'money'>,
  value: ChipValue | null,
): string {
  return value && money !== null ? formatMoney(money, value) : countOf(amount, 'chip');
}

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number): string => `${place}${ENDINGS[ordinals.select(place)] ?? 'th'}`;
