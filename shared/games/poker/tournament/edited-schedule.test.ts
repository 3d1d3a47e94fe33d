import { expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';
import { readClock } from './clock.ts';
import { numberAfterEdit, placeAfterEdit } from './edited-schedule.ts';

const MINUTE = 60_000;

/** "5 10:20 break": small blinds, with their minutes where those are not ten. */
function schedule(words) {
  return words.split(' ').map((word) => {
    if (word === 'break') return { kind: 'break', minutes: 10 };
    const [smallBlind, minutes = 10] = word.split(':').map(Number);
    return { kind: 'blinds', smallBlind, bigBlind: 2 * smallBlind, ante: 0, bigBlindAnte: 0, minutes };
  });
}

test.each([
  ['1 2 *3 4', '2 *3:20 4'],
  ['1 2 *3 4', '2 *9 4'],
  ['1 2 *3 4', '2 *3 4 5'],
  ['1 2 *3 4', '1 1 break 2 *3:5'],
  ['1 2 *3 4', '1 2 *3 3 4'],
  ['1 2 *3 4', '2 *4'],
  ['1 2 *3 4', '1 *2'],
  ['1 2 *3 4', '6 7 *8 9'],
  ['1 2 *2 3', '2 *2 3'],
  ['1 *2 2 3', '*2 2 3'],
  ['1 2 *break 3 break 4', '2 *break 3 break 4'],
  ['1 2 *break 3 4 break 5', '1 2 *3 4 break 5'],
  ['1 2 *break 3 4', '2 *break 9 4'],
])('the level being played in %s is found in %s', (...marked) => {
  const [from, to] = marked.map((words) => words.split(' ').findIndex((word) => word.startsWith('*')));
  const [levels, edited] = marked.map((words) => schedule(words.replace('*', '')));
  expect(placeAfterEdit(levels, from, edited)).toBe(to);
});

test('the last level of rebuys keeps its blinds when levels are renumbered', () => {
  const numbers = [0, 3].map((number) =>
    numberAfterEdit(schedule('1 2 break 3 4'), number, schedule('2 3 4')),
  );
  expect(numbers).toEqual([0, 2]);
});

function tournament() {
  const table = new PokerTable([1000, 1000]);
  const edit = (words) =>
    table.host.must('owner_set_tournament', {
      startingStack: 1000,
      levels: schedule(words),
      rebuyUntilLevel: 3,
    });
  const clock = () => {
    const { levels, clock, rebuysOpen } = table.view.tournament;
    const { blinds, leftMs, isPaused } = readClock(levels, clock, table.now);
    return { smallBlind: blinds.smallBlind, minutes: Math.round(leftMs / MINUTE), isPaused, rebuysOpen };
  };
  edit('1 2 3 4 5');
  table.deal();
  return { table, edit, clock };
}

test.each([
  ['2 3:20 4 5', { smallBlind: 3, minutes: 16, rebuysOpen: true }],
  ['1 2 3:2 4 5', { smallBlind: 4, minutes: 10 }],
  ['1 2 4 5', { smallBlind: 4, minutes: 6 }],
])('four minutes into level 3, an edit to %s, and undo brings the level back', (words, edited) => {
  const { table, edit, clock } = tournament();
  table.wait(24 * MINUTE);
  edit(words);
  expect(clock()).toMatchObject(edited);
  table.wait(MINUTE);
  table.host.must('owner_undo');
  expect(clock()).toEqual({ smallBlind: 3, minutes: 5, isPaused: false, rebuysOpen: true });
});

test('undoing an edit keeps a level that the host has skipped to', () => {
  const { table, edit, clock } = tournament();
  edit('1:15 2 3 4 5');
  table.host.must('owner_clock', { action: 'next' });
  table.host.must('owner_undo');
  expect(clock()).toMatchObject({ smallBlind: 2, minutes: 10 });
});

test('undoing the first hand stops the clock at the start, and redo sets it going as if it never had stopped', () => {
  const { table, clock } = tournament();
  table.wait(12 * MINUTE);
  table.host.must('owner_undo');
  table.wait(30 * MINUTE);
  expect(clock()).toMatchObject({ smallBlind: 1, minutes: 10, isPaused: true });
  table.host.must('owner_redo');
  expect(clock()).toMatchObject({ smallBlind: 5, isPaused: false });
});
