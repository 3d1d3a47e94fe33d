import { expect, test } from 'vitest';
import { handOut } from './hand-out.ts';

const setOf = (...values) => values.map((value) => ({ value, count: 100 }));

test.each([
  ['plenty of small chips', setOf(5, 25, 100, 500), 1000, 6, [10, 10, 7, 0]],
  ['in the order of the set', setOf(100, 5, 25), 1000, 6, [7, 10, 10]],
  ['no more than each player’s part of the case', setOf(5, 25, 100, 500), 1000, 20, [5, 3, 4, 1]],
  ['nothing for an amount that the chips cannot make', setOf(5, 25), 103, 2, null],
  ['nothing if the case is too small', setOf(5, 25), 1000, 10, null],
  ['nothing, and soon, for an odd set', setOf(2, 14, 226, 1018, 7006, 50_002, 300_004), 9_000_001, 1, null],
])('a buy-in is handed out with %s', (_, set, amount, players, counts) => {
  expect(handOut(set, amount, players)).toEqual(counts);
});
