import { array, assert, integer, property } from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decimalsOf, toChips, toMoney, toMoneyTogether } from './money.ts';
import { formatsFor } from '../../../text/formats.ts';
import { fewestPayments } from './settle.ts';
import { sum, sumOf } from '../sums.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const netsOf = (people, most) =>
  array(integer({ min: -most, max: most }), { maxLength: people - 1, size: 'max' }).map((nets) => [
    ...nets,
    0 - sum(nets),
  ]);

function settled(nets) {
  const payments = fewestPayments(nets.map((amount, index) => ({ id: String(index), amount })));
  const total = (end, index) =>
    sumOf(payments, (payment) => (payment[end] === String(index) ? payment.amount : 0));
  expect(nets.map((_, index) => total('to', index) - total('from', index))).toEqual(nets);
  expect(payments.filter(({ amount }) => amount <= 0)).toEqual([]);
  return payments;
}

/** Tries handing the first person's whole balance to each other person in turn. */
function bruteForce([first, ...rest]) {
  if (first === undefined) return 0;
  if (first === 0) return bruteForce(rest);
  const tries = rest.map((net, index) =>
    net * first < 0 ? bruteForce(rest.with(index, net + first)) : Infinity,
  );
  return 1 + Math.min(...tries);
}

describe('the fewest payments', () => {
  test('are as few as brute force finds', async () => {
    await assert(
      property(netsOf(10, 12), (nets) => {
        expect(settled(nets)).toHaveLength(bruteForce(nets));
      }),
      SEEDED,
    );
  });

  test('find five groups of three hidden among 15 people', () => {
    const groups = [
      [50, 61],
      [23, 90],
      [7, 101],
      [44, 75],
      [38, 67],
    ];
    expect(settled(groups.flatMap(([a, b]) => [a, b, -a - b]).sort())).toHaveLength(10);
  });

  test('still clear a hundred people', async () => {
    await assert(
      property(netsOf(100, 1000), (nets) => settled(nets).length < nets.length),
      { ...SEEDED, numRuns: 20 },
    );
  });
});

describe('money', () => {
  test('sums to exactly zero, with everyone less than one unit from exact', async () => {
    const some = integer({ min: 1, max: 100_000 });
    await assert(
      property(netsOf(15, 600_000_000), some, some, (nets, chips, money) => {
        const rounded = toMoneyTogether([0, ...nets], { chips, money });
        expect([sum(rounded), rounded.shift()]).toEqual([0, 0]);
        for (const [index, net] of nets.entries()) {
          const error = BigInt(rounded[index]) * BigInt(chips) - BigInt(net) * BigInt(money);
          expect(Math.abs(Number(error))).toBeLessThan(chips);
        }
      }),
      SEEDED,
    );
  });

  test('rounds a win and the same loss alike', () => {
    const value = { chips: 10, money: 1 };
    expect([toMoney(15, value), toMoney(-15, value), toChips(3, value)]).toEqual([2, -2, 30]);
  });

  test('is shown in its currency’s own units', () => {
    const shown = (currency, locale) =>
      formatsFor('en', locale).money({ amount: 123_456, currency, decimals: decimalsOf(currency) });
    expect([shown('EUR', 'de'), shown('JPY', 'en')]).toEqual(['1.234,56\u00a0€', '¥123,456']);
  });
});
