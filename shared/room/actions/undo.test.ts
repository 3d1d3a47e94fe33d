import { expect, test } from 'vitest';
import { roomWith, start } from '../../../tests/support/test-room.ts';

const stacksOf = ({ room }) => room.players.map(({ stack }) => stack);

test('undo goes back many steps after a restart, is told, and marks them in the log', () => {
  const [table, ana, ben] = roomWith('poker');
  const { eventId } = start(ana);
  ana.must('player_action', { action: 'fold' });
  ben.must('player_action', { action: 'fold' });
  table.hibernate();
  ana.must('owner_undo', { eventId });
  expect([stacksOf(ben), ben.room.handId]).toEqual([[1000, 1000, 1000], null]);
  expect(ben.room.notice.text).toMatch(/^Ana undid 3 steps/);
  expect(ben.history({ limit: 5 }).entries.map(({ undone }) => undone)).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
  expect(ana.refusal('owner_undo', { eventId })).toBe('NOT_UNDOABLE');
});

test('a resend does not bring back what was undone, and a double tap undoes one step', () => {
  const [, ana, ben] = roomWith('poker');
  const rebuy = () => ben.must('rebuy', { amount: 500 }, { stream: 's', number: 1 });
  const answer = rebuy();
  const moment = ana.room.revision;
  ana.must('owner_undo', {}, { moment });
  expect(ana.refusal('owner_undo', {}, { moment })).toBe('STALE_MOMENT');
  expect([rebuy(), stacksOf(ben)]).toEqual([answer, [1000, 1000, 1000]]);
});

test('a bet meant for a turn that was undone is not used when that turn comes again', () => {
  const [, ana] = roomWith('poker');
  start(ana);
  const moment = ana.room.revision;
  ana.must('player_action', { action: 'call' });
  ana.must('owner_undo');
  expect(ana.refusal('player_action', { action: 'all-in' }, { moment })).toBe('STALE_MOMENT');
});

test('undo does not rewind who is in the room, or who is host', () => {
  const [, ana, ben] = roomWith('poker');
  const { eventId } = start(ana);
  ana.must('owner_kick_player', { playerId: 'p3' });
  ana.must('host_transfer', { newHostId: 'p2' });
  ben.must('owner_undo', { eventId });
  expect([ben.room.ownerId, ben.room.people[2].gone]).toEqual(['p2', 'removed']);
});

test('undo never crosses a game switch', () => {
  const [, ana, ben] = roomWith('poker');
  const { eventId } = ben.must('rebuy', { amount: 500 });
  for (const game of ['number-bingo', 'poker']) {
    ana.must('switch_game', { game });
    expect([ana.refusal('owner_undo'), ana.refusal('owner_undo', { eventId })]).toEqual([
      'NOTHING_TO_UNDO',
      'NOT_UNDOABLE',
    ]);
  }
  expect(stacksOf(ben)).toEqual([1000, 1500, 1000]);
});
