import { expect, test, vi } from 'vitest';
import { roomWith, start } from '../../../tests/support/test-room.ts';
import { GAMES } from '../../games/registry.ts';
import { Journal } from './journal.ts';

function afterMarks(count) {
  const [table, ana, ben] = roomWith('challenge-bingo', ['Ana', 'Ben']);
  start(ana);
  const marked = (_, index) => ben.must('mark_square', { squareIndex: 0, marked: index % 2 === 0 }).eventId;
  return [table, ana, Array.from({ length: count }, marked)];
}

test('pages give every entry once, newest first', () => {
  const [, ana, eventIds] = afterMarks(130);
  const entries = [];
  for (let before; before !== null;) {
    const page = ana.history({ before, limit: 37 });
    expect(page.entries.length).toBeLessThanOrEqual(37);
    entries.push(...page.entries);
    before = page.next;
  }
  expect(entries.slice(0, 130).map(({ eventId }) => eventId)).toEqual(eventIds.reverse());
  expect(entries.slice(130).map(({ lines }) => lines[0])).toEqual([
    'New boards were dealt.',
    'Ben sat down.',
    'Ana sat down.',
  ]);
});

test('in a long night, a page and a wake each read a bounded number of rows', () => {
  const [table, ana] = afterMarks(2500);
  const reads = vi.spyOn(table.shelf, 'get');
  const page = ana.history({ kind: 'hand' });
  expect(page.entries).toEqual([]);
  expect(reads.mock.calls.length).toBeLessThan(120);
  expect(ana.history({ kind: 'hand', before: page.next }).next).toBeNull();
  reads.mockClear();
  expect(Journal.open(table.store, GAMES).state).toEqual(table.state);
  expect(reads.mock.calls.length).toBeLessThanOrEqual(52);
});

test('a room stored by a later version is not opened', () => {
  const [table] = afterMarks(0);
  table.shelf.set('snapshot', table.shelf.get('snapshot').replace('"format":2', '"format":99'));
  expect(() => Journal.open(table.store, GAMES)).toThrow('format 99');
});

test('storage holds no session', () => {
  const [table] = afterMarks(3);
  expect([...table.shelf.values()].join()).not.toContain('secret-session');
});
