import { describe, expect, test } from 'vitest';
import { roomWith, start } from '../../../tests/support/test-room.ts';
import { CLOSE, DAY_MS, LIMITS } from '../../protocol/limits.ts';

const KEY = 'a-key-that-nobody-could-guess';

function recover(table, who, playerId, ...approvers) {
  const phone = table.phone(who);
  const claimId = phone.must('claim_seat', { playerId }).eventId;
  for (const approver of approvers) approver.must('answer_claim', { claimId, approve: true });
  return phone;
}

const idOf = (phone) => phone.room.you.devices.find(({ isThis }) => isThis).deviceId;
const signOut = (phone, deviceId) => phone.refusal('sign_out_device', { deviceId });
const news = (phone) => phone.room.you.devices.filter(({ isNew }) => isNew);

describe('a second device', () => {
  function benOnTwo() {
    const [table, ana, away, cyd] = roomWith('number-bingo');
    start(ana);
    away.hangUp();
    const newer = recover(table, 'Newer', 'p2', ana);
    return { table, ana, cyd, newer, ben: table.phone('Ben') };
  }

  test('is news to the older one until it says to keep it', () => {
    const { ben, newer, cyd } = benOnTwo();
    expect(news(ben)).toMatchObject([{ approvedBy: ['p1'], maySignOut: true }]);
    expect([news(newer), cyd.room.you.devices]).toEqual([[], []]);
    expect(cyd.refusal('keep_device', { deviceId: idOf(newer) })).toBe('NOT_YOUR_SEAT');
    newer.must('keep_device', { deviceId: idOf(newer) });
    expect(news(ben)).toHaveLength(1);
    ben.must('keep_device', { deviceId: idOf(newer) });
    expect(news(ben)).toEqual([]);
  });

  test('is signed out by the older one, and not the other way round', () => {
    const { ben, newer, cyd } = benOnTwo();
    expect([signOut(newer, idOf(ben)), signOut(cyd, idOf(newer))]).toEqual(['OUTRANKED', 'OUTRANKED']);
    signOut(ben, idOf(newer));
    expect(newer.room.you).toMatchObject({ playerId: null, seats: {} });
    expect(ben.seat.card).toHaveLength(25);
  });

  test('can be signed out by the host, which puts it out of a locked room', () => {
    const { ana, ben, newer } = benOnTwo();
    ana.must('lock_room', { locked: true });
    signOut(ana, idOf(ben));
    expect([ben.closedWith, newer.id]).toEqual([CLOSE.refused, 'p2']);
  });

  test('that was a seat’s only one leaves the seat with the host', () => {
    const [table, ana] = roomWith('number-bingo');
    ana.must('add_player', { name: 'Gran' });
    const wrong = recover(table, 'Wrong', 'p4', ana);
    expect(signOut(wrong, idOf(wrong))).toBe('OUTRANKED');
    signOut(ana, idOf(wrong));
    expect(Object.keys(ana.room.you.seats)).toEqual(['p1', 'p4']);
  });

  test('cannot push the older one out by letting in many more', () => {
    const { table, ben, newer } = benOnTwo();
    for (let count = 0; count < 2 * LIMITS.devicesPerPerson; count++)
      recover(table, `More ${count}`, 'p2', newer);
    expect([ben.id, ben.room.you.devices.length]).toEqual(['p2', LIMITS.devicesPerPerson]);
  });
});

describe('a device that others let in as the host', () => {
  const takeovers = (phone) => [
    phone.refusal('host_transfer', { newHostId: 'p2' }),
    phone.refusal('player_leave'),
    phone.refusal('set_host_key', { key: KEY }),
    phone.refusal('delete_room'),
  ];

  test('runs the night, but cannot take the room for a day, nor can a device that it approves', () => {
    const [table, ana, ben, cyd] = roomWith('poker');
    ana.hangUp();
    const borrowed = recover(table, 'Borrowed', 'p1', ben, cyd);
    start(borrowed);
    for (const phone of [borrowed, recover(table, 'Third', 'p1', borrowed)]) {
      expect(takeovers(phone)).toEqual(Array(4).fill('NEW_HOST_DEVICE'));
    }
    table.wait(DAY_MS);
    borrowed.must('delete_room');
  });

  test('is no limit on the host’s own phone, or on one that it approves', () => {
    const [table, ana] = roomWith('poker');
    recover(table, 'Laptop', 'p1', ana).must('delete_room');
    expect(table.erased).toBe(true);
  });
});

describe('the host’s key', () => {
  function keyed() {
    const [table, ana, ben] = roomWith('poker');
    ana.must('set_host_key', { key: KEY });
    return [table, ana, ben];
  }

  test('restores the host in a locked room with nobody’s help, and is never stored or sent', () => {
    const [table, ana, ben] = keyed();
    ana.must('lock_room', { locked: true });
    ana.hangUp();
    ben.hangUp();
    expect(table.phone('New', { hostKey: `${KEY}!` }).closedWith).toBe(CLOSE.refused);
    const phone = table.phone('New', { hostKey: KEY });
    table.phone('Cyd').must('player_leave');
    phone.must('use_host_key', { key: KEY });
    expect(phone.room.you).toMatchObject({ playerId: 'p1', isHost: true });
    expect(JSON.stringify([table.store.rows(1, Infinity), phone.frames, ben.frames])).not.toContain(KEY);
    expect(news(table.phone('Ana'))).toMatchObject([{ byKey: true }]);
    phone.must('delete_room');
  });

  test('can sign out all others, at once or one by one', () => {
    const [table, ana] = keyed();
    const [second, third] = ['Second', 'Third'].map((who) => table.phone(who));
    second.must('use_host_key', { key: KEY });
    signOut(second, idOf(ana));
    third.must('use_host_key', { key: KEY, signOutOthers: true });
    expect([ana.id, second.id, third.id]).toEqual([null, null, 'p1']);
  });

  test('is cancelled by a new one, and by a new host', () => {
    const [table, ana] = keyed();
    ana.must('set_host_key', { key: `${KEY} again` });
    const phone = table.phone('New');
    expect(phone.refusal('use_host_key', { key: KEY })).toBe('WRONG_KEY');
    ana.must('host_transfer', { newHostId: 'p2' });
    expect(phone.refusal('use_host_key', { key: `${KEY} again` })).toBe('WRONG_KEY');
  });

  test('does not cost a friend their seat when it is opened on their phone', () => {
    const [, , ben] = keyed();
    expect([ben.refusal('use_host_key', { key: KEY }), ben.id]).toEqual(['ALREADY_SEATED', 'p2']);
  });
});

test('a locked room’s link for a TV lets in a display, and nothing else', () => {
  const [table, ana] = roomWith('poker');
  const watcher = table.phone('Watcher');
  ana.must('lock_room', { locked: true });
  const { displayKey } = ana.room.you;
  const tv = table.phone('TV', { display: true, displayKey: displayKey.toLowerCase() });
  ana.must('add_player', { name: 'Gran' });
  expect([tv.room.people.length, tv.room.you.displayKey, watcher.room.you.displayKey]).toEqual([
    4,
    null,
    null,
  ]);
  for (const options of [{ display: true }, { displayKey }, { display: true, displayKey: 'BBBBBB' }]) {
    expect(table.phone('Other', options).closedWith).toBe(CLOSE.refused);
  }
});
