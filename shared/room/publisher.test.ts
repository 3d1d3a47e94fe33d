import { afterEach, expect, test, vi } from 'vitest';
import { roomWith, start } from '../../tests/support/test-room.ts';
import { GAMES } from '../games/registry.ts';
import { LIMITS, MINUTE_MS } from '../protocol/limits.ts';

const game = GAMES['number-bingo'];
const fail = () => {
  throw new Error('A fault in the rules');
};

afterEach(() => vi.restoreAllMocks());

function timedTable() {
  const [table, ana, ben] = roomWith('number-bingo', ['Ana', 'Ben']);
  start(ana);
  ana.must('set_turn_timer', { seconds: 60 });
  table.report = vi.fn();
  return [table, ana, ben];
}

test.each([
  ['throws', () => vi.spyOn(game.on, 'deadline').mockImplementation(fail)],
  ['stays due', () => vi.spyOn(game.on, 'deadline').mockImplementation(() => {})],
  ['cannot be worked out', () => vi.spyOn(game, 'deadline').mockImplementation(fail)],
])('a deadline that %s shuts nobody out, and is tried again calmly', (_, breakRules) => {
  const [table, ana] = timedTable();
  const broken = breakRules();
  table.wait(60 * MINUTE_MS);
  expect(table.report.mock.calls.length).toBeOneOf([12, 13]);
  ana.hangUp();
  table.hibernate();
  table.wait(MINUTE_MS);
  expect(table.phone('Ben').room.standInId).toBe('p2');

  const { turnEndsAt } = table.phone('Ana').room;
  broken.mockRestore();
  table.wait(5 * MINUTE_MS);
  expect(table.phone('Ana').room.turnEndsAt).not.toBe(turnEndsAt);

  breakRules();
  table.wait(10 * MINUTE_MS);
  table.phone('Ana').must('delete_room');
  expect(table.erased).toBe(true);
});

function withRowsLeft(table, left) {
  const { journal } = table.room;
  const { get } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(journal), 'lastRow');
  const offset = LIMITS.eventsPerRoom - left - journal.lastRow;
  vi.spyOn(journal, 'lastRow', 'get').mockImplementation(() => get.call(journal) + offset);
  return vi.spyOn(journal, 'commit');
}

test('comings and goings never use up the end of the log, and a full log takes no more', () => {
  const [table, ana, ben] = timedTable();
  const commits = withRowsLeft(table, 3);
  ben.hangUp();
  for (let visits = 0; visits < 20; visits++) table.phone('Ben').hangUp();
  expect(commits).not.toHaveBeenCalled();
  table.wait(1000);
  ana.must('lock_room', { locked: true });
  expect(ana.room.people[1].connectionStatus).not.toBe('connected');
  ana.must('lock_room', { locked: false });
  table.phone('Ben');
  table.wait(60 * MINUTE_MS);
  expect([ana.refusal('lock_room', { locked: true }), commits.mock.calls.length]).toEqual(['LOG_FULL', 3]);
});
