import { expect, test } from 'vitest';
import { readAmount } from './read-amount.ts';

test.each([
  ['1,000', 0, 'en', 1000],
  ['1.000', 0, 'de', 1000],
  ['€10.5', 2, 'en', 1050],
  ['1 234,56 €', 2, 'fr', 123_456],
  ['1’234.50', 2, 'de-CH', 123_450],
  ['12,34,567', 0, 'en-IN', 1_234_567],
  ['١٢٫٥', 2, 'ar-EG', 1250],
  ['.29', 2, 'en', 29],
  ['10k', 0, 'en', 10_000],
  ['2,5 K', 0, 'de', 2500],
  ['1.5m', 0, 'en', 1_500_000],
  ['$1k', 2, 'en', 100_000],
  ['20 EUR', 2, 'en', 2000],
  ['eur20', 2, 'en', 2000],
  ['R$ 20,00', 2, 'pt-BR', 2000],
  ['R$ 20,00', 2, 'en', 2000],
  ['20,-', 2, 'de', 2000],
  ['Fr. 20.–', 2, 'en', 2000],
  ['200 kr', 2, 'sv', 20_000],
  ['500 chips', 0, 'en', 500],
  ['20.00', 0, 'en', 20],
])('%s with %i decimals in %s is read as %i', (typed, decimals, locale, amount) => {
  expect(readAmount(typed, { decimals, locale })).toEqual({ kind: 'amount', amount });
});

test.each([
  ['1.000', 2, 'en', [100_000]],
  ['1,50', 2, 'en', [150]],
  ['1.500', 3, 'en', [1500, 1_500_000]],
  ['1.500k', 0, 'en', [1500, 1_500_000]],
])('%s with %i decimals in %s is questioned', (typed, decimals, locale, choices) => {
  expect(readAmount(typed, { decimals, locale })).toEqual({ kind: 'unsure', choices });
});

test.each([
  ...['', '.', '1e3', 'ten', '1,2,3', '1_000', '10kk', '20 mil', '10-20'].map((typed) => [
    typed,
    /not-a-number/,
  ]),
  ['-5', /negative/],
  ['€ −5', /negative/],
  ['1.2345', /too-precise/],
  ['9'.repeat(20), /too-large/],
])('%j is no amount: %s', (typed, why) => {
  expect(readAmount(typed, { decimals: 2, locale: 'en' }).why).toMatch(why);
});

test('another currency’s code is not taken for the table’s', () => {
  const read = (typed) => readAmount(typed, { decimals: 2, currency: 'EUR', locale: 'en' });
  expect([read('20 usd'), read('20 eur').amount]).toEqual([
    { kind: 'other-currency', currency: 'USD' },
    2000,
  ]);
});

test.each([
  ['R$ 20,00', 'EUR', 'R$'],
  ['$20', 'EUR', '$'],
  ['20 €', 'USD', '€'],
  ['R$ 20', 'USD', 'R$'],
  ['US$20', 'CAD', 'US$'],
  ['20 pounds', 'EUR', 'pounds'],
  ['20 chips', 'EUR', 'chips'],
])('nor is the sign in %s taken for %s', (typed, currency, sign) => {
  const reading = readAmount(typed, { decimals: 2, currency, locale: 'en' });
  expect(reading).toEqual({ kind: 'other-currency', currency: sign });
});

test.each([
  ['R$ 20,00', 'BRL'],
  ['€20', 'EUR'],
  ['20 euros', 'EUR'],
  ['$20', 'CAD'],
  ['US$20', 'USD'],
  ['20 dollars', 'AUD'],
  ['20 kr.', 'DKK'],
  ['Fr. 20.–', 'CHF'],
  ['20 zł', 'PLN'],
])('%s is 20 %s', (typed, currency) => {
  expect(readAmount(typed, { decimals: 2, currency, locale: 'en' }).amount).toBe(2000);
});
