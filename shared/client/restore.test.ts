import { expect, test } from 'vitest';
import { fakeTable, mark, marksOf } from '../../tests/support/fake-table.ts';

/** Gives a function that puts the server back to now. */
function backUp(server) {
  const copy = new Map(server.shelf);
  return () => {
    server.shelf.clear();
    for (const [key, text] of copy) server.shelf.set(key, text);
    server.restart();
  };
}

test('every phone is told when the room has gone back, until its player has read it', () => {
  const { clock, server, ana, ben, play } = fakeTable();
  play(ben, 'mark_square', { squareIndex: 0 });
  const restore = backUp(server);
  for (const squareIndex of [1, 2, 3]) play(ben, 'mark_square', { squareIndex });
  restore();
  clock.pass(5000);
  expect([marksOf(ben), ben.client.wasRestored, ana.client.wasRestored]).toEqual([[0], true, true]);

  const reloaded = ben.reload();
  expect(reloaded.client.wasRestored).toBe(true);
  reloaded.client.dismissRestore();
  const again = reloaded.reload();
  clock.pass(5000);
  play(again, 'mark_square', { squareIndex: 1 });
  expect([marksOf(again), again.client.wasRestored]).toEqual([[0, 1], false]);
});

test('also when the room has since moved past it, and its waiting marks still count', () => {
  const { clock, server, ana, ben, play } = fakeTable();
  const restore = backUp(server);
  for (const squareIndex of [1, 2]) play(ben, 'mark_square', { squareIndex });
  ben.phone.link.goDown('hangs');
  mark(ben, 3);
  const { revision } = ben.room;
  restore();
  clock.pass(5000);
  for (let taps = 0; taps < 10; taps++) play(ana, 'mark_square', { squareIndex: 0, marked: taps % 2 === 0 });
  expect(ana.room.revision).toBeGreaterThan(revision);
  ben.phone.link.comeBack();
  clock.pass(30_000);
  expect([marksOf(ben), ben.client.wasRestored]).toEqual([[3], true]);
});

test('a bet meant for a turn that was lost is refused, not played on another', () => {
  const { clock, server, ana, ben, play } = fakeTable('poker');
  const restore = backUp(server);
  play(ana, 'player_action', { action: 'call' });
  for (const locked of [true, false, true, false, true, false]) play(ana, 'lock_room', { locked });
  play(ben, 'rebuy', { amount: 100 });
  ben.phone.link.goDown('hangs');
  ben.client.send({ type: 'player_action', payload: { action: 'all-in' } });
  restore();
  clock.pass(5000);
  play(ana, 'player_action', { action: 'raise', amount: 500 });
  for (let taps = 0; taps < 10; taps++) play(ana, 'lock_room', { locked: taps % 2 === 0 });
  ben.phone.link.comeBack();
  clock.pass(30_000);
  expect(ben.phone.answers.at(-1).answer.error.code).toBe('STALE_MOMENT');
});

test('a restart that lost nothing says nothing', () => {
  const { clock, server, ben, play } = fakeTable();
  for (let taps = 0; taps < 120; taps++) play(ben, 'mark_square', { squareIndex: 0, marked: taps % 2 === 0 });
  server.restart();
  clock.pass(5000);
  expect([ben.isInSync, ben.client.wasRestored]).toEqual([true, false]);
});
