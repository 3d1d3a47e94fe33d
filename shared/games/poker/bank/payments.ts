import { refuse } from '../../../protocol/refusal.ts';
import { POKER_LIMITS } from '../limits.ts';
import { fact } from '../../../text/fact.ts';
import { isSameCurrency, type ChipValue } from './money.ts';
import type { Night, Payment, PaymentMade } from './night.ts';
import { settle } from './reckon.ts';

/** A payment as a phone names it. With `money`, that must match too. */
type Named = Omit<Payment, 'money'> & { money?: number | null | undefined };

export function tickOff(night: Night, named: Named, stamp: Pick<PaymentMade, 'id' | 'at'>): PaymentMade {
  const due =
    night.settlement.find(
      ({ from, to, amount, money }) =>
        from === named.from && to === named.to && amount === named.amount && money === (named.money ?? money),
    ) ?? refuse('PAYMENT_NOT_FOUND', fact('poker.paymentNotFound'));
  if (night.payments.length >= POKER_LIMITS.paymentsPerNight) {
    refuse('TOO_MANY_PAYMENTS', fact('poker.tooManyPayments', POKER_LIMITS.paymentsPerNight));
  }
  const payment = { ...due, ...stamp, night: night.night, chipValue: night.chipValue };
  night.payments = [...night.payments, payment];
  night.settlement = night.settlement.filter((other) => other !== due);
  settle(night);
  return payment;
}

export function untick(night: Night, payment: PaymentMade): void {
  const { from, to, amount, money } = payment;
  night.payments = night.payments.filter((other) => other !== payment);
  // It goes back among the others, unless that would have someone pay twice or both pay and be paid.
  const fits = night.settlement.every(
    (due) => due.from !== to && due.to !== from && (due.from !== from || due.to !== to),
  );
  night.settlement = fits ? [...night.settlement, { from, to, amount, money }] : [];
  settle(night);
}

export type Entries = Pick<Night, 'payments' | 'extras'>;

/** The chip value of a payment, a cost or a debt that is in another currency than this one, if there is one. */
export function otherCurrency({ payments, extras }: Entries, value: ChipValue | null): ChipValue | null {
  const other = [...extras, ...payments].findLast(
    ({ chipValue }) => chipValue && !isSameCurrency(chipValue, value),
  );
  return other?.chipValue ?? null;
}

export function expectCurrency(entries: Entries, value: ChipValue | null): void {
  const other = otherCurrency(entries, value);
  if (!other) return;
  const isPaid = otherCurrency({ payments: entries.payments, extras: [] }, value) !== null;
  refuse('PAYMENTS_MADE', fact(isPaid ? 'poker.paymentsMade' : 'poker.extrasEntered', other.currency));
}
