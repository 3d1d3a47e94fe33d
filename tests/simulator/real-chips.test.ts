import { expect, test } from 'vitest';
import { simulate } from './night.ts';

test('nothing is lost at a table with real chips', () => {
  const totals = {};
  const commands = [
    'owner_cash_out',
    'owner_recount',
    'owner_share_difference',
    'owner_knock_out',
    'mark_paid',
  ];
  const unplayed = () => commands.filter((type) => !totals[`applied: ${type}`]);
  // Any change to the moves reshuffles every night, so it plays on until each command has had its turn.
  for (let run = 0; run < 12 || (run < 100 && unplayed().length > 0); run++) simulate(500_000 + run, totals);
  expect(unplayed()).toEqual([]);
});
