import { describe, expect, test, vi } from 'vitest';
import { roomWith, start } from '../../../tests/support/test-room.ts';
import { LIMITS } from '../../protocol/limits.ts';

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
  expect(ben.room.notice.text).toMatch(/Cyd is still removed/);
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

describe('redo', () => {
  test('puts back each undo in turn, after a restart, with the log as it was', () => {
    const [table, ana, ben] = roomWith('poker');
    const { eventId } = start(ana);
    ana.must('player_action', { action: 'fold' });
    ben.must('player_action', { action: 'fold' });
    const paid = stacksOf(ben);
    ana.must('owner_undo');
    ana.must('owner_undo', { eventId });
    table.hibernate();
    ana.must('owner_redo');
    expect([ben.room.waitingOn, ben.room.lastUndo.text]).toEqual([
      ['p2'],
      expect.stringMatching(/^Ben folds/),
    ]);
    const moment = ana.room.revision;
    ana.must('owner_redo', {}, { moment });
    expect(ana.refusal('owner_redo', {}, { moment })).toBe('STALE_MOMENT');
    expect([stacksOf(ben), ben.room.lastUndo]).toEqual([paid, null]);
    expect(ben.history().entries.filter(({ undone }) => undone)).toEqual([]);
    ana.must('owner_undo', { eventId });
    expect(stacksOf(ben)).toEqual([1000, 1000, 1000]);
  });

  test.each([
    ['the next step', (ana) => start(ana)],
    ['a game switch', (ana) => ana.must('switch_game', { game: 'number-bingo' })],
  ])('ends with %s', (_, moveOn) => {
    const [, ana, ben] = roomWith('poker');
    ben.must('rebuy', { amount: 500 });
    ana.must('owner_undo');
    moveOn(ana);
    expect(ana.refusal('owner_redo')).toBe('NOTHING_TO_REDO');
  });
});

describe('a stand-in', () => {
  function takingOverSecondHand(duringHand = () => {}) {
    const [table, ana, ben, cyd] = roomWith('poker');
    const first = start(ana).eventId;
    ana.must('player_action', { action: 'fold' });
    const paid = ben.must('player_action', { action: 'fold' }).eventId;
    const second = start(ana).eventId;
    duringHand(ana, cyd);
    ben.must('player_action', { action: 'call' });
    ana.hangUp();
    table.wait(120_000);
    return { table, ben, first, paid, second };
  }

  test('undoes back to the start of the hand that they took over, and the host can redo it', () => {
    const { table, ben, first, paid, second } = takingOverSecondHand();
    const undoable = ben.history().entries.filter((entry) => entry.undoable);
    expect(undoable.at(-1).eventId).toBe(second);
    for (const eventId of [first, paid]) expect(ben.refusal('owner_undo', { eventId })).toBe('OWNER_ONLY');
    ben.must('owner_undo', { eventId: second });
    expect([ben.refusal('owner_undo'), ben.room.handId]).toEqual(['OWNER_ONLY', null]);
    table.phone('Ana').must('owner_redo');
    expect(ben.room).toMatchObject({ handNumber: 2, waitingOn: ['p3'] });
  });

  test.each([
    [
      'a stack change',
      (ana) => ana.must('owner_adjust_stack', { playerId: 'p3', newStack: 5000, confirm: true }),
    ],
    ['a rebuy', (_, cyd) => cyd.must('rebuy', { amount: 500 })],
  ])('cannot undo %s in that hand', (_, change) => {
    const { ben, second } = takingOverSecondHand(change);
    expect(ben.refusal('owner_undo', { eventId: second })).toBe('OWNER_ONLY');
    ben.must('owner_undo');
    expect(ben.refusal('owner_undo')).toBe('OWNER_ONLY');
  });

  test('cannot redo what the host undid', () => {
    const [table, ana, ben] = roomWith('poker');
    ben.must('rebuy', { amount: 500 });
    ana.must('owner_undo');
    ana.hangUp();
    table.wait(30_000);
    expect([ben.room.you.runsPlay, ben.refusal('owner_redo')]).toEqual([true, 'OWNER_ONLY']);
  });
});

test('undo reaches only so far, and refuses without reading what lies between', () => {
  const [table, ana, ben] = roomWith('poker');
  const { eventId } = ben.must('rebuy', { amount: 500 });
  for (let count = 1; count < LIMITS.undoEvents; count++) ana.must('lock_room', { locked: false });
  expect(ana.history({ before: String(Number(eventId) + 1) }).entries[0].undoable).toBe(true);
  ana.must('lock_room', { locked: false });
  using reads = vi.spyOn(table.store, 'rows');
  expect([ana.refusal('owner_undo', { eventId }), reads.mock.calls.length]).toEqual(['NOT_UNDOABLE', 1]);
});
