import { money, number, plural } from '#app/lib/text/formats.ts';
import type { Currency } from '#shared/currency.ts';
import { toMoney, type ChipValue } from '#shared/games/poker/bank/money.ts';
import type { Night, Payment } from '#shared/games/poker/bank/night.ts';

export const chipCount = (count: number): string => plural(count, ['# chip', '# chips']);
export const handCount = (count: number): string => plural(count, ['# hand', '# hands']);

/** An amount that is money already if there is a currency, and otherwise chips. */
export function inUnit(amount: number, unit: Currency | null): string {
  return unit ? money({ amount, currency: unit.currency, decimals: unit.decimals }) : number(amount);
}

/** "+20", "−20" or "0". */
export function signed(amount: number, unit: Currency | null = null): string {
  return `${amount > 0 ? '+' : ''}${amount < 0 ? '−' : ''}${inUnit(Math.abs(amount), unit)}`;
}

/** Chips as money, where they have a value. */
export function worth(amount: number, value: ChipValue | null): string {
  return inUnit(value ? toMoney(amount, value) : amount, value);
}

export function describeValue(value: ChipValue): string {
  return `${chipCount(value.chips)} = ${inUnit(value.money, value)}`;
}

export function describeStakes({ chipValue, startingStack }: Night): string {
  if (!chipValue) return 'Counted in chips';
  return startingStack ? `Entry ${worth(startingStack, chipValue)}` : describeValue(chipValue);
}

/** "1,000 chips for €20.00", or just the chips. */
export function purchase(amount: number, value: ChipValue | null): string {
  return value ? `${chipCount(amount)} for ${worth(amount, value)}` : chipCount(amount);
}

export function amountOf(payment: Pick<Payment, 'amount' | 'money'>, value: ChipValue | null): string {
  return value && payment.money !== null ? inUnit(payment.money, value) : chipCount(payment.amount);
}

export function ordinal(place: number): string {
  const kind = new Intl.PluralRules(globalThis.document?.documentElement.lang ?? 'en', {
    type: 'ordinal',
  }).select(place);
  // @wc-include
  if (kind === 'one') return `${place}st`;
  // @wc-include
  if (kind === 'two') return `${place}nd`;
  // @wc-include
  return kind === 'few' ? `${place}rd` : `${place}th`;
}
