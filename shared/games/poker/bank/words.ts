import type { Fact, Money } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ inMoney, number, money, plural }) => ({
  'poker.paymentNotFound': () => 'That payment is not due any more.',
  'poker.tooManyPayments': (most: number) => `One night keeps at most ${number(most)} payments.`,
  'poker.paymentsMade': (currency: string) =>
    `Payments have been made in ${currency}, so it stays. Untick them first.`,
  'poker.inMoney': (currency: string, decimals: number, told: Fact) => inMoney(currency, decimals, told),
  'poker.stakesAreIn': (currency: string) => `Stakes are in ${currency}`,
  'poker.extrasEntered': (currency: string) =>
    `A shared cost or an earlier debt is in ${currency}, so it stays. Take that out of the payments first.`,
  'poker.money': (amount: Money) => money(amount),
  'poker.chips': (chips: number) => plural(chips, ['# chip', '# chips']),
  'poker.chipsAreWorth': (chips: number, worth: Money) =>
    chips === 1 ? `1 chip is worth ${money(worth)}` : `${number(chips)} chips are worth ${money(worth)}`,
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
