import { expect, test, vi } from 'vitest';
import { roomWith, start, TestRoom } from '../../tests/support/test-room.ts';
import { CLOSE, LIMITS } from '../protocol/limits.ts';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const lastError = (phone) => phone.heard('error').at(-1)?.code;

test('a frame may be as long and as deep as the limits, and no more', () => {
  const [, ana] = roomWith('number-bingo');
  const long = (length) => '{"type":"shuffle_card"}'.padEnd(length);
  const deep = (depth) => `{"type":"shuffle_card","x":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  const { frameCharacters, frameDepth } = LIMITS;
  const frames = [
    long(frameCharacters),
    long(frameCharacters + 1),
    deep(frameDepth),
    deep(frameDepth + 1),
    deep(90_000),
  ];
  expect(frames.map((frame) => ana.raw(frame).error?.code)).toEqual([
    undefined,
    'FRAME_TOO_LARGE',
    undefined,
    'FRAME_TOO_DEEP',
    'FRAME_TOO_DEEP',
  ]);
});

test.each([
  ['short', 0, LIMITS.framesInBurst],
  ['long', 99_000, 10],
])('a flood of %s frames closes that socket and no other', (_, length, allowed) => {
  const [table, ana, ben] = roomWith('number-bingo');
  table.wait(10_000);
  const flood = (count) =>
    many(count, () => table.room.receive(ben.socket, '{"type":"check_presence"}'.padEnd(length)));
  flood(allowed);
  expect(ben.closedWith).toBeNull();
  flood(1);
  expect([lastError(ben), ben.closedWith, start(ana).success]).toEqual(['RATE_LIMITED', CLOSE.busy, true]);
});

test('a socket that has not joined is sent no state, and is closed', () => {
  const [table, ana] = roomWith('number-bingo');
  const lurker = table.socket();
  start(ana);
  expect(lurker.frames).toEqual([]);
  expect(lurker.refusal('get_history')).toBe('NOT_JOINED');
  table.wait(LIMITS.joinWithinMs);
  table.room.wake();
  expect([lastError(lurker), lurker.closedWith]).toEqual(['JOIN_TIMEOUT', CLOSE.rejoin]);
});

test('a crowd of sockets is bounded, and never keeps a player out', () => {
  const [table, , ben] = roomWith('number-bingo');
  ben.hangUp();
  const watchers = many(LIMITS.socketsPerRoom, (index) => table.phone(`Watcher ${index}`));
  expect(watchers.map(lastError).filter(Boolean)).toEqual(['TOO_MANY_SOCKETS', 'TOO_MANY_SOCKETS']);
  many(2 * LIMITS.socketsPerRoom, () => table.socket());
  expect(table.phones.size).toBe(2 * LIMITS.socketsPerRoom);
  expect(table.phone('Ben').id).toBe('p2');
});

test('a device’s quietest socket gives way to its newest', () => {
  const [table, , ben] = roomWith('number-bingo');
  const tabs = many(LIMITS.socketsPerDevice, () => table.phone('Ben'));
  expect([lastError(ben), ben.closedWith]).toEqual(['TOO_MANY_SOCKETS', CLOSE.busy]);
  expect(tabs.filter(({ closedWith }) => closedWith)).toEqual([]);
});

test('a room holds only so many people', () => {
  const table = new TestRoom('number-bingo');
  const ana = table.player('Ana', { patches: true });
  many(LIMITS.peoplePerRoom - 1, (index) => ana.must('add_player', { name: `Guest ${index}` }));
  expect(table.phone('Late').refusal('player_join', { name: 'Late', wait: true })).toBe('ROOM_FULL');
});

test('a full log refuses actions, but the room can still be read and deleted', () => {
  const [table, ana] = roomWith('number-bingo');
  vi.spyOn(table.room.journal, 'lastRow', 'get').mockReturnValue(LIMITS.eventsPerRoom);
  expect(ana.refusal('start_game')).toBe('LOG_FULL');
  expect(table.phone('Ben').room.stage).toBe('lobby');
  ana.must('delete_room');
});

test('a full log takes no request for a seat from outside a locked room', () => {
  const [table, ana] = roomWith('number-bingo');
  ana.must('lock_room', { locked: true });
  vi.spyOn(table.room.journal, 'lastRow', 'get').mockReturnValue(LIMITS.eventsPerRoom);
  const [answer] = table.phone('New', { claimName: 'Ben' }).heard('error');
  expect([answer.notAsked.code, table.state.claims]).toEqual(['LOG_FULL', []]);
});

test('a page of history is bounded', () => {
  const [, ana] = roomWith('number-bingo');
  expect(ana.refusal('get_history', { limit: LIMITS.historyPage + 1 })).toBe('INVALID_PAYLOAD');
});
