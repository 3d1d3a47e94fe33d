import { expect, test, vi } from 'vitest';
import * as difference from '#shared/games/poker/real-chips/difference.ts';
import { highlightsChecked } from './finale-checks.ts';
import { playNights } from './nights.ts';

const TABLES = Number(process.env.MONEY_TABLES ?? 5);
const TAPS = 150;

const playTables = () =>
  Array.from({ length: TABLES }, (_, index) => playNights(index + 1, TAPS, 'real')).flat();

test('with real chips the same holds, through short and over counts, undo and redo', () => {
  expect(playTables()).toEqual(
    expect.arrayContaining([
      ...['a short count', 'an over count', 'owner_recount', 'owner_knock_out'],
      ...['owner_undo', 'owner_redo', 'mark_paid', 'unmark_paid', 'owner_same_table', 'leave_seat'],
    ]),
  );
  expect([...highlightsChecked]).toEqual(
    expect.arrayContaining(['Best return', 'Never gave up', 'Total buy-ins', 'Prize pool in a tournament']),
  );
});

test('it fails if the difference is hidden', ({ onTestFinished }) => {
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(difference, 'sharedDifference').mockReturnValue(0);
  expect(playTables).toThrow(/difference is hidden/);
});
