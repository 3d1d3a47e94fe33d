import { describe, expect, test, vi } from 'vitest';
import { roomWith, start } from '../../../tests/support/test-room.ts';
import { challengeBingo } from '../../games/challenge-bingo/game.ts';
import { CLOSE, LIMITS } from '../../protocol/limits.ts';

function playing() {
  const [table, ana, ben] = roomWith('challenge-bingo', ['Ana', 'Ben']);
  start(ana);
  return [table, ana, ben];
}

const mark = (phone, squareIndex, marked, extra) => phone.send('mark_square', { squareIndex, marked }, extra);
const id = (number, stream = 'one') => ({ stream, number });

describe('exactly once', () => {
  test('a resend gets its original answer and changes nothing, even after a restart and later actions', () => {
    const [table, ana, ben] = playing();
    const first = mark(ben, 0, true, id(1));
    for (let taps = 0; taps < 2100; taps++) mark(ana, 1, taps % 2 === 0);
    mark(ben, 0, false, id(2));
    table.hibernate();
    const [rows, heard] = [table.shelf.size, ana.frames.length];
    expect(mark(table.phone('Ben'), 0, true, id(1))).toEqual(first);
    expect([table.shelf.size, ana.frames.length, ben.seat.board.marked[0]]).toEqual([rows, heard, false]);
  });

  test('a refusal is repeated even when the action would now succeed', () => {
    const [table, ana] = roomWith('number-bingo', ['Ana']);
    const first = ana.send('start_game', {}, id(1));
    table.player('Ben');
    table.hibernate();
    expect(first.error.code).toBe('NOT_ENOUGH_PLAYERS');
    expect(ana.send('start_game', {}, id(1))).toEqual(first);
  });

  test('a request id works as well, and is echoed', () => {
    const [, ana] = playing();
    const first = ana.must('add_player', { name: 'Gran' }, { requestId: 'r' });
    expect(first.requestId).toBe('r');
    expect(ana.send('add_player', { name: 'Gran' }, { requestId: 'r' })).toEqual(first);
  });

  test('an action that was overtaken or withdrawn is never applied', () => {
    const [, , ben] = playing();
    mark(ben, 0, false, id(2));
    ben.send('withdraw', {}, id(3));
    expect([1, 3].map((number) => mark(ben, 0, true, id(number)).error.code)).toEqual([
      'SUPERSEDED',
      'SUPERSEDED',
    ]);
    expect(ben.seat.board.marked[0]).toBe(false);
  });

  test('nobody can use up another phone’s stream', () => {
    const [, ana, ben] = playing();
    mark(ana, 0, true, id(9));
    expect(mark(ben, 0, true, id(1)).success).toBe(true);
    expect(ben.seat.board.marked[0]).toBe(true);
  });

  test('a stream too old to be remembered is stale, not new', () => {
    const [table, ana, ben] = playing();
    const moment = ben.room.revision;
    mark(ben, 0, true, { ...id(1), moment });
    mark(ben, 1, true, { ...id(2), moment });
    for (let tab = 0; tab < 2 * LIMITS.streamsPerPerson; tab++) mark(ben, tab % 2, false, id(1, `tab${tab}`));
    expect(Object.values(table.state.streams).flatMap(Object.keys)).toHaveLength(LIMITS.streamsPerPerson);
    expect(mark(ben, 0, true, { ...id(1), moment }).error.code).toBe('STALE_MOMENT');
    expect(mark(ben, 1, true, { ...id(2), moment }).error.code).toBe('STALE_MOMENT');
    expect(mark(ben, 2, true, { ...id(3), moment: ben.room.revision }).success).toBe(true);
    expect(mark(ana, 2, true, { moment }).success).toBe(true);
  });

  test('when storage fails nobody is told anything but that, and the resend then counts', () => {
    const [table, ana, ben] = playing();
    table.report = vi.fn();
    const heard = ana.frames.length;
    vi.spyOn(table.shelf, 'set').mockImplementationOnce(() => {
      throw new Error('Full');
    });
    expect(mark(ben, 0, true, id(1))).toBeUndefined();
    expect([ben.heard('error').at(-1).code, ben.closedWith]).toEqual(['SERVER_BUSY', CLOSE.busy]);
    expect([ana.frames.length, table.report.mock.calls.length]).toEqual([heard, 1]);
    expect(mark(table.phone('Ben'), 0, true, id(1)).success).toBe(true);
    expect(ana.room.players[1].marks).toBe(1);
  });

  test('a fault in the rules refuses that action for good, and leaves the room as it was', () => {
    const [table, ana, ben] = playing();
    table.report = vi.fn();
    table.wait(1000);
    ben.send('check_presence');
    vi.spyOn(challengeBingo, 'standing').mockImplementationOnce(() => {
      throw new Error('A secret of the server');
    });
    expect(mark(ben, 0, true, id(1)).error.code).toBe('INTERNAL_ERROR');
    expect(JSON.stringify(ben.frames)).not.toContain('A secret');
    expect(mark(ben, 1, true, id(2)).success).toBe(true);
    expect(ana.room.players[1].marks).toBe(1);
  });
});

describe('moments', () => {
  test('marks made looking at the same screen all count', () => {
    const [, ana, ben] = playing();
    const moment = ben.room.revision;
    const acks = [
      mark(ana, 0, true, { moment }),
      mark(ben, 0, true, { moment }),
      mark(ben, 1, true, { moment }),
    ];
    expect(acks.map(({ success }) => success)).toEqual([true, true, true]);
  });

  test('a double tap on Play Again, even a late one, deals once', () => {
    const [, ana] = playing();
    ana.must('end_game');
    const moment = ana.room.revision;
    ana.must('play_again', {}, { moment });
    ana.must('end_game');
    expect(ana.refusal('play_again', {}, { moment })).toBe('STALE_MOMENT');
  });

  test('a moment does not come round again after switching away and back', () => {
    const [, ana, ben] = playing();
    const moment = ben.room.revision;
    ana.must('switch_game', { game: 'number-bingo' });
    expect(mark(ben, 0, true, { moment }).error.code).toBe('STALE_MOMENT');
    ana.must('switch_game', { game: 'challenge-bingo' });
    start(ana);
    expect(mark(ben, 0, true, { moment }).error.code).toBe('STALE_MOMENT');
  });

  test('a moment from before the room, or from its future, is stale', () => {
    const [table, , ben] = playing();
    for (const moment of [table.state.createdAt - 1, ben.room.revision + 1]) {
      expect(ben.refusal('player_join', { name: 'Benny' }, { moment })).toBe('STALE_MOMENT');
    }
  });
});

test('a frame holds the answer, then the state, then what happened, and others get no answer', () => {
  const [, ana, ben] = roomWith('number-bingo', ['Ana', 'Ben']);
  start(ana);
  expect(ana.frames.at(-1).map(({ type }) => type)).toEqual(['action_ack', 'room_state', 'start_game']);
  expect(ben.frames.at(-1).map(({ type }) => type)).toEqual(['room_state', 'start_game']);
});

test('a socket that asked for patches stays equal to one that did not, through hibernation', () => {
  const [table, ana, ben] = playing();
  const patched = table.phone('Ben', { patches: true });
  for (const step of [
    () => mark(ben, 3, true),
    () => ana.must('add_player', { name: 'Gran' }),
    () => ana.must('switch_game', { game: 'number-bingo' }),
    () => start(ana),
    () => ana.hangUp(),
    () => table.wait(60_000),
  ]) {
    table.hibernate();
    step();
    expect(patched.room).toEqual(ben.room);
  }
  expect(patched.heard('room_state')).toHaveLength(1);
});
