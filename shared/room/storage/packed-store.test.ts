import { expect, test, vi } from 'vitest';
import { PokerTable, wholeHistory } from '../../../tests/support/poker-table.ts';
import { roomWith, start, TestRoom } from '../../../tests/support/test-room.ts';
import { GAMES } from '../../games/registry.ts';
import { Journal } from './journal.ts';
import { TextStore } from './text-store.ts';

const reopen = (shelf) => Journal.open(new TextStore(shelf), GAMES);
const toggle = (phone, times) => {
  for (let taps = 0; taps < times; taps++) phone.must('lock_room', { locked: !phone.room.locked });
};

function afterHands(count) {
  const table = new PokerTable([5000, 5000, 5000]);
  for (let hands = 0; hands < count; hands++) table.foldRound();
  return table;
}

test('rows come back as they were written, from packs a fifth of their size', () => {
  const table = afterHands(0);
  const first = table.room.journal.lastRow + 1;
  const writes = vi.spyOn(table.store, 'write');
  for (let hands = 0; hands < 150; hands++) table.foldRound();
  const written = JSON.stringify(writes.mock.calls.map(([[row]]) => row));
  expect(JSON.stringify(new TextStore(table.shelf).rows(first, Infinity))).toBe(written);
  expect([...table.shelf.values()].join('').length).toBeLessThan(written.length / 5);
});

test('undo reaches into packs, and marks their rows', () => {
  const table = afterHands(2);
  const { stacks } = table;
  const { eventId } = table.host.must('owner_start_hand');
  table.play('fold', 'fold');
  for (let hands = 0; hands < 39; hands++) table.foldRound();
  table.host.must('owner_undo', { eventId });
  table.hibernate();
  expect(table.stacks).toEqual(stacks);
  expect(wholeHistory(table.host, 'hand').filter(({ undone }) => !undone)).toHaveLength(2);
});

test('the next night’s first hand closes undo on the last, whose hands can still be read', () => {
  const table = afterHands(100);
  const size = () =>
    [...table.shelf].reduce((sum, [key, text]) => sum + (/pack/.test(key) ? text.length : 0), 0);
  const [before, { eventId }] = [size(), table.host.must('owner_end_night')];
  table.host.must('owner_same_table', { buyIn: true });
  table.host.must('owner_undo');
  table.host.must('owner_same_table', { buyIn: true });
  table.host.must('rebuy', { amount: 70 });
  table.deal();
  expect(size()).toBeLessThan(before / 2);
  expect(wholeHistory(table.host, 'hand')).toHaveLength(100);
  expect(table.host.refusal('owner_undo', { eventId })).toBe('NOT_UNDOABLE');
  for (const step of ['the deal', 'the rebuy'])
    expect(table.host.refusal('owner_undo'), step).toBeUndefined();
  expect([table.view.lastStep, table.host.refusal('owner_undo')]).toEqual([null, 'NOTHING_TO_UNDO']);
});

test.each([1, 60, 200])('a second writer that is %i rows behind fails, and replaces nothing', (behind) => {
  const [table, ana] = roomWith('number-bingo');
  const second = reopen(table.shelf);
  toggle(ana, behind);
  const stored = new Map(table.shelf);
  expect(() => second.commit(second.state, table.now, {})).toThrow(
    expect.objectContaining({
      cause: expect.objectContaining({ message: expect.stringMatching(/Another process/) }),
    }),
  );
  expect(table.shelf).toEqual(stored);
});

test('a page that dies at any point of packing leaves every row', () => {
  const [table, ana] = roomWith('challenge-bingo');
  start(ana);
  toggle(ana, 100 - table.room.journal.lastRow);
  const moments = [];
  for (const method of ['set', 'delete']) {
    vi.spyOn(table.shelf, method).mockImplementation((...values) => {
      Map.prototype[method].apply(table.shelf, values);
      moments.push(new Map(table.shelf));
    });
  }
  toggle(ana, 1);
  expect(moments).toHaveLength(53);
  for (const shelf of moments) {
    expect(reopen(shelf).state).toEqual(table.state);
    expect(new TextStore(shelf).rows(1, Infinity)).toEqual(table.store.rows(1, Infinity));
  }
});

test('a damaged pack or old row costs its history, and play goes on', () => {
  const { shelf, stacks } = afterHands(40);
  shelf.set('pack:0', 'not a pack');
  shelf.set('101', '{"id":\n');
  const table = new TestRoom('poker', { shelf });
  const ana = table.phone('Ana');
  expect(ana.room.players.map(({ stack }) => stack)).toEqual(stacks);
  toggle(ana, 100);
  const ids = table.store.rows(1, 150).map(({ id }) => id);
  expect([ids[0], ids.length]).toEqual([51, 99]);
});
