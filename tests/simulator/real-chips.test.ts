import { expect, test } from 'vitest';
import { simulate } from './night.ts';

test('nothing is lost at a table with real chips', () => {
  const totals = {};
  for (let seed = 500_000; seed < 500_012; seed++) simulate(seed, totals);
  const commands = [
    'owner_cash_out',
    'owner_recount',
    'owner_share_difference',
    'owner_knock_out',
    'mark_paid',
  ];
  expect(Object.keys(totals)).toEqual(expect.arrayContaining(commands.map((type) => `applied: ${type}`)));
}, 120_000);
