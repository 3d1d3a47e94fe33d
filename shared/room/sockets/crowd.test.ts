import { describe, expect, test } from 'vitest';
import { CODE, sessionOf, TestRoom } from '../../../tests/support/test-room.ts';
import { CROWD_ABOVE, LIMITS } from '../../protocol/limits.ts';
import { deviceOf } from '../people/admission.ts';

const APP = { patches: true, packed: true };
const nameOf = (seat) => `Guest ${seat} `.padEnd(24, 'x');
const bytesOf = (frames) => Buffer.byteLength(frames.map((frame) => JSON.stringify(frame)).join(''));
const mark = (phone, squareIndex, extra) => phone.send('mark_square', { squareIndex }, extra);

function party(size) {
  const table = new TestRoom('challenge-bingo', { host: nameOf(0) });
  const host = table.player(nameOf(0), APP);
  host.must('set_table_size', { size });
  const guests = Array.from({ length: size - 1 }, (_, seat) => table.player(nameOf(seat + 1), APP));
  host.must('start_game');
  return [table, host, ...guests];
}

/** The frames that each phone is sent for the task. */
function sentFor(table, phones, task) {
  const seen = phones.map(({ frames }) => frames.length);
  task();
  table.wait(1000);
  return phones.map(({ frames }, index) => frames.slice(seen[index]));
}

test('300 players are each sent little, and all end with the room as it is', () => {
  const [table, ...phones] = party(300);
  const most = (task) => Math.max(...sentFor(table, phones, task).map(bytesOf));
  const burst = most(() => phones.forEach((phone) => (table.wait(7), mark(phone, 0))));
  expect(burst).toBeLessThan(20_000);
  expect(phones.filter(({ seat }) => seat.board.marked[0])).toHaveLength(300);
  expect(table.timer).toBeNull();

  most(() => [1, 2, 3].forEach((square) => mark(phones[299], square)));
  expect(most(() => mark(phones[299], 4))).toBeLessThan(5000);
  expect(phones[150].room).toEqual(table.phone(nameOf(150)).room);

  for (const phone of [...table.phones]) phone.hangUp({ onPurpose: false });
  const back = table.phone(nameOf(7), APP);
  expect(bytesOf(back.frames)).toBeLessThan(20_000);
  expect(back.room).toEqual(table.phone(nameOf(7)).room);
});

test('short of a crowd, everyone is told of each change at once', () => {
  const [table, , ana, ben] = party(CROWD_ABOVE);
  for (const square of [0, 1]) mark(ana, square);
  expect([ben.room.revision, table.timer]).toEqual([table.state.revision, null]);
  expect(table.phone('TV', APP).heard('room_state')[0].people).toBeUndefined();
});

describe('in a crowd', () => {
  const crowd = () => party(CROWD_ABOVE + 1);

  test('a mark is stored and answered at once, and the rest hear of the burst in one patch', () => {
    const [table, , ana, ben, cyd] = crowd();
    const since = cyd.room.revision;
    const [frames] = sentFor(table, [cyd], () => {
      for (const phone of [ana, ben]) {
        expect(mark(phone, 0).eventId).toBe(String(table.store.rows(1, Infinity).length));
        expect([phone.seat.board.marked[0], cyd.room.revision]).toEqual([true, since]);
      }
    });
    expect(frames).toMatchObject([[{ type: 'room_patch', payload: { since, revision: since + 2 } }]]);
  });

  test('the first change after a lull, the host’s, and a new stage reach everyone at once', () => {
    const [table, host, ana, ben] = crowd();
    const isToldOf = (task) => (task(), ben.room.revision === table.state.revision);
    table.wait(1000);
    const marks = [0, 1, 2].map((square) => isToldOf(() => mark(ana, square)));
    marks.push(isToldOf(() => mark(host, 0)));
    marks.push(...[3, 4].map((square) => isToldOf(() => mark(ana, square))));
    expect(marks).toEqual([true, false, false, true, false, true]);
  });

  test('a refusal or a repeated answer brings its phone up to date', () => {
    const [table, , ana, ben] = crowd();
    for (const square of [99, 0, 0]) {
      mark(ana, 1);
      mark(ben, square, { requestId: `square ${square}` });
      expect(ben.room.revision).toBe(table.state.revision);
    }
  });

  test('a plain program gets whole people, and each notification once and in order', () => {
    const [table, host, ...guests] = crowd();
    host.must('end_game');
    host.must('switch_game', { game: 'number-bingo' });
    const bot = table.phone('Bot', { protocol: 1 });
    const leavers = guests.slice(0, 3);
    for (const phone of leavers) phone.must('player_leave');
    const late = table.phone('Late');
    table.wait(1000);
    expect(bot.heard('player_left').map(({ playerId }) => playerId)).toEqual(['p2', 'p3', 'p4']);
    expect(late.heard('player_left')).toEqual([]);
    expect(bot.room.people).toEqual(table.phone('TV', APP).room.people);
    expect(bot.room.people[1]).toMatchObject({ id: 'p2', gone: 'left', hasPhone: true, playedBy: null });
  });

  test('only ten are asked about the host’s seat, and two of them give it back', () => {
    const [table, host, ...guests] = crowd();
    host.hangUp();
    const borrowed = table.phone('Borrowed', APP);
    borrowed.must('claim_seat', { playerId: 'p1' });
    table.wait(1000);
    const asked = guests.filter(({ room }) => room.you.approvals.length > 0);
    expect([asked.length, borrowed.room.you.claim.asked.length]).toEqual([10, 10]);
    const [{ claimId }] = asked[0].room.you.approvals;
    for (const phone of asked.slice(-2)) phone.must('answer_claim', { claimId, approve: true });
    table.wait(1000);
    expect(borrowed.room.you.isHost).toBe(true);
  });

  test('streams are bounded for the whole room, and a forgotten one is never applied again', () => {
    const table = new TestRoom('number-bingo');
    const names = Array.from({ length: 300 }, (_, seat) => nameOf(seat));
    const phones = names
      .filter((name) => deviceOf(CODE, sessionOf(name)).startsWith('0'))
      .slice(0, 9)
      .map((name) => table.player(name, APP));
    const first = { requestId: 'tap 0', moment: phones[0].room.revision };
    for (const phone of phones) {
      for (let tap = 0; tap < LIMITS.streamsPerPerson; tap++)
        phone.must('cancel_claim', {}, { requestId: `tap ${tap}` });
    }
    expect(Object.keys(table.state.streams[0])).toHaveLength(8 * LIMITS.streamsPerPerson);
    expect(phones[0].refusal('cancel_claim', {}, first)).toBe('STALE_MOMENT');
    expect(phones[1].refusal('cancel_claim', {}, { ...first, requestId: 'tap 31' })).toBeUndefined();
  });
});
