import { language, money, number, plural } from '#app/lib/text/formats.ts';
import type { Currency } from '#shared/currency.ts';
import { isMoney, toMoney, type ChipValue } from '#shared/games/poker/bank/money.ts';
import type { Night, Payment } from '#shared/games/poker/bank/night.ts';
import { sharedDifference } from '#shared/games/poker/real-chips/difference.ts';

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
  if (isMoney(value)) return `Stakes in ${value.currency}`;
  return `${chipCount(value.chips)} = ${inUnit(value.money, value)}`;
}

function describePrice({ chipValue, startingStack }: Night): string {
  if (!chipValue) return 'Counted in chips';
  return startingStack ? `Entry ${worth(startingStack, chipValue)}` : describeValue(chipValue);
}

/** The price, and with it any difference in the count, which is never hidden. */
export function describeStakes(night: Night): string {
  const difference = sharedDifference(night.ledger);
  if (difference === 0) return describePrice(night);
  const size = worth(Math.abs(difference), night.chipValue);
  const count = difference < 0 ? `The count was ${size} short` : `The count was ${size} over`;
  return [describePrice(night), count].join(' · ');
}

/** "1,000 chips for €20.00", or just the chips. */
export function purchase(amount: number, value: ChipValue | null): string {
  if (isMoney(value)) return worth(amount, value);
  return value ? `${chipCount(amount)} for ${worth(amount, value)}` : chipCount(amount);
}

export function amountOf(payment: Pick<Payment, 'amount' | 'money'>, value: ChipValue | null): string {
  return value && payment.money !== null ? inUnit(payment.money, value) : chipCount(payment.amount);
}

/** Each language fills in the forms that it has: French has 1er for `one`, and Spanish only `other`. */
export function ordinal(place: number): string {
  const kind = new Intl.PluralRules(language, { type: 'ordinal' }).select(place);
  // @wc-include
  const [one, two, few, other] = [`${place}st`, `${place}nd`, `${place}rd`, `${place}th`];
  return { zero: other, one, two, few, many: other, other }[kind];
}
