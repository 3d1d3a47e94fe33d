import { expect, test } from 'vitest';
import { TestRoom } from '../../../../tests/support/test-room.ts';
import { prospectOf } from '../../../protocol/prospect.ts';

function named(...phoneless) {
  const table = new TestRoom('poker');
  const ana = table.phone('Ana');
  for (const name of phoneless) ana.must('add_player', { name });
  return [table, ana];
}

test('opening the table seats everyone on the host’s device in one step, and nobody else', () => {
  const [table, ana] = named('Ben', 'Cy');
  const di = table.phone('Di');
  di.must('player_join', { name: 'Di' });
  expect(di.refusal('open_table')).toBe('OWNER_ONLY');
  const { revision } = ana.room;
  ana.must('open_table');
  expect(ana.room).toMatchObject({ revision: revision + 1, seated: ['p1', 'p2', 'p3'] });
  expect(prospectOf(ana.room, null)).toBe('next');
});

test('a full table promises nobody a seat, and a finished night has no line', () => {
  const [, ana] = named('Ben', 'Cy');
  ana.must('owner_update_config', { maxSeats: 2 });
  ana.must('open_table');
  expect([ana.room.waiting, prospectOf(ana.room, 'p3')]).toEqual([['p3'], 'queue']);
  ana.must('owner_end_night');
  expect(prospectOf(ana.room, null)).toBe('none');
});
