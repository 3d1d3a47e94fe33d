import { expect, test } from 'vitest';
import { fakeTable } from '../../tests/support/fake-table.ts';

test.each([
  ['ana', 'ben'],
  ['ben', 'ana'],
])('in a quiet Challenge Bingo, when %s’s phone dies, %s sees it within 40 seconds', (dead, awake) => {
  const table = fakeTable('challenge-bingo');
  const { playerId } = table[dead].room.you;
  table.clock.pass(7000);
  table[dead].phone.link.goDown('hangs');
  table.clock.pass(40_000);
  expect(table[awake].room.people.find(({ id }) => id === playerId).awaySince).not.toBeNull();
});
