import { expect, test } from 'vitest';
import { unevenTables } from './entrants.ts';

const seated = (...sizes) =>
  sizes.flatMap((size, table) =>
    Array.from({ length: 8 }, (_, seat) => ({ chair: { table: table + 1, seat }, isIn: seat < size })),
  );

test.each([
  [[], null],
  [[8, 7], null],
  [[0, 5], null],
  [[8, 3, 7], { shortest: 2, longest: 1, by: 5 }],
])('tables of %j are uneven by %j', (sizes, uneven) => {
  expect(unevenTables(seated(...sizes))).toEqual(uneven);
});
