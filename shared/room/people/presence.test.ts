import { expect, test } from 'vitest';
import { roomWith } from '../../../tests/support/test-room.ts';
import { CLOSE, SILENT_AFTER_MS } from '../../protocol/limits.ts';

const statusOf = (phone, id) => phone.room.people.find((person) => person.id === id).connectionStatus;

test('a dropped phone is reconnecting, then disconnected, then connected in the same seat', () => {
  const [table, ana, ben] = roomWith('number-bingo');
  const { card } = ben.seat;
  ben.hangUp({ onPurpose: false });
  expect(statusOf(ana, 'p2')).toBe('reconnecting');
  table.wait(30_000);
  expect(statusOf(ana, 'p2')).toBe('disconnected');
  expect(table.phone('Ben').seat.card).toEqual(card);
  expect(statusOf(ana, 'p2')).toBe('connected');
});

test('a closed tab or a hidden page is away at once, and keeps its seat', () => {
  const [, ana, ben, cyd] = roomWith('number-bingo');
  ben.hangUp();
  cyd.send('set_presence', { hidden: true });
  expect([statusOf(ana, 'p2'), statusOf(ana, 'p3')]).toEqual(['disconnected', 'disconnected']);
  expect(ana.room.seated).toEqual(['p1', 'p2', 'p3']);
});

test('an old socket closing after its replacement has joined changes nothing', () => {
  const [table, ana, ben] = roomWith('number-bingo');
  table.phone('Ben');
  const heard = ana.frames.length;
  ben.hangUp({ onPurpose: false });
  expect(ana.frames).toHaveLength(heard);
});

test('silence means away only for a socket that promised a heartbeat, also after hibernation', () => {
  const [table, ana] = roomWith('number-bingo', ['Ana']);
  const [ben] = ['Ben', 'Cyd'].map((name) => table.player(name, { heartbeat: true }));
  table.wait(SILENT_AFTER_MS);
  ben.pingedAt = table.now;
  table.hibernate();
  ana.send('check_presence');
  expect(['p1', 'p2', 'p3'].map((id) => statusOf(ana, id))).toEqual([
    'connected',
    'connected',
    'reconnecting',
  ]);
});

test('a display is nobody: it has no seat or secret, cannot act, and keeps nobody present', () => {
  const [table, ana, ben] = roomWith('number-bingo');
  const display = table.phone('Ana', { display: true });
  ana.hangUp();
  expect(display.room.you).toMatchObject({ playerId: null, isHost: false, runsPlay: false, seats: {} });
  expect(display.refusal('start_game')).toBe('DISPLAY_ONLY');
  expect([statusOf(ben, 'p1'), display.room.people.length]).toEqual(['disconnected', 3]);
});

test('a socket left open by another version of the protocol is asked to rejoin', () => {
  const [table, ana] = roomWith('number-bingo');
  ana.attachment = { ...ana.attachment, protocol: 0 };
  table.hibernate();
  expect(ana.closedWith).toBe(CLOSE.rejoin);
});
