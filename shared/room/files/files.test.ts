import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { CODE, roomWith, sessionOf, start, TestRoom } from '../../../tests/support/test-room.ts';
import { GAME_IDS, GAMES } from '../../games/registry.ts';
import { FILE_LIMITS } from '../../protocol/file-limits.ts';
import { deviceOf } from '../people/admission.ts';
import { TextStore } from '../storage/text-store.ts';
import { openRoomFile } from './open.ts';
import { saveRoomFile } from './save.ts';

function save({ room, now, random }, who = 'Ana') {
  const device = deviceOf(CODE, sessionOf(who));
  return saveRoomFile({ journal: room.journal, now, random, device, devicesHere: () => [] });
}

function open(file, shelf = new Map()) {
  const request = { game: 'file', session: sessionOf('Laptop'), file };
  openRoomFile(new TextStore(shelf), GAMES, CODE, request, Date.UTC(2027, 0, 1), () => 0.5);
  return new TestRoom('', { shelf });
}

function refusalOf(task) {
  try {
    task();
  } catch (error) {
    return error.problem?.code ?? error;
  }
}

function historyOf(phone) {
  const entries = [];
  for (let before; before !== null;) {
    const page = phone.history({ before });
    entries.push(...page.entries.map(({ at, lines, records, undone }) => ({ at, lines, records, undone })));
    before = page.next;
  }
  return entries;
}

function pokerNights(nights) {
  const [table, ...phones] = roomWith('poker');
  const [ana] = phones;
  for (let night = 1; night <= nights; night++) {
    if (night > 1) ana.must('owner_same_table', { buyIn: true });
    for (let hand = 0; hand < 20; hand++) {
      start(ana);
      while (ana.room.handId)
        phones.find(({ id }) => id === ana.room.waitingOn[0]).must('player_action', { action: 'fold' });
    }
    ana.must('owner_undo');
    ana.must('owner_end_hand');
    ana.must('owner_end_night');
  }
  return [table, ...phones];
}

test('a poker room reopens as it was, with its history, and players recover their seats', () => {
  const [table, ana] = pokerNights(3);
  const file = save(table);
  const copy = open(file);
  const host = copy.phone('Laptop');
  expect(copy.state.games).toEqual(table.state.games);
  expect(historyOf(host).slice(1)).toEqual(historyOf(ana));
  expect(host.room.you).toMatchObject({ playerId: 'p1', isHost: true });
  expect(host.refusal('owner_undo')).toBe('NOTHING_TO_UNDO');

  const ben = copy.phone('Ben');
  host.must('answer_claim', { claimId: ben.must('claim_seat', { playerId: 'p2' }).eventId, approve: true });
  host.must('owner_same_table', { buyIn: true });
  start(host);
  expect([ben.id, ben.room.stage]).toEqual(['p2', 'playing']);
  const text = gunzipSync(file).toString();
  for (const who of ['Ana', 'Ben']) {
    expect(text).not.toContain(sessionOf(who));
    expect(text).not.toContain(deviceOf(CODE, sessionOf(who)).slice(0, 8));
  }
});

describe.each(GAME_IDS)('in %s', (game) => {
  test('a game on one device carries on from the middle of a round', () => {
    const [table, ana] = roomWith(game, ['Ana']);
    ana.must('add_player', { name: 'Gran', acceptStakes: true });
    start(ana);
    const copy = open(save(table));
    expect(copy.phone('Laptop').room.you.seats).toEqual(ana.room.you.seats);
    expect(copy.state.games).toEqual(table.state.games);
  });

  test('only the host saves it, and not while others’ phones are in a round', () => {
    const [table, ana] = roomWith(game);
    expect(['Ben', 'Stranger'].map((who) => refusalOf(() => save(table, who)))).toEqual([
      'NOT_HOST',
      'NOT_HOST',
    ]);
    start(ana);
    expect(refusalOf(() => save(table))).toBe('ROUND_IN_PROGRESS');
  });
});

test('a card laid out in the lobby is not in the file, and stays as it is in the room', () => {
  const [table, , ben] = roomWith('number-bingo');
  const before = table.state;
  const file = save(table);
  expect(gunzipSync(file).toString()).not.toContain(JSON.stringify(ben.seat.card));
  expect(table.state).toBe(before);
  expect(open(file).phone('Laptop').seat.card).toHaveLength(25);
});

describe('a file is refused with its cause, and nothing is stored', () => {
  const file = save(pokerNights(1)[0]);
  const text = gunzipSync(file).toString();
  const edited = (from, to) => gzipSync(text.replace(from, to));
  function resealed(from, to) {
    const body = text.replace(/\{"sha256".*\n/, '').replace(from, to);
    return gzipSync(`${body}{"sha256":"${createHash('sha256').update(body).digest('hex')}"}\n`);
  }

  test('though sealing it again unchanged is not', () => {
    expect(open(resealed('', '')).state.game).toBe('poker');
  });

  test.each([
    ['empty', new Uint8Array(), 'NOT_A_SAVED_GAME'],
    ['a spreadsheet', Buffer.from('Name,Net\nAna,5\n'), 'NOT_A_SAVED_GAME'],
    ['some other archive', gzipSync('hello\n'), 'NOT_A_SAVED_GAME'],
    ['cut short', file.subarray(0, file.length / 2), 'FILE_DAMAGED'],
    ['missing its last line', edited(/\{"sha256".*\n/, ''), 'FILE_DAMAGED'],
    ['given a bigger buy-in', edited('"boughtIn":1000', '"boughtIn":9000'), 'FILE_ALTERED'],
    ['added to', edited(/$/, '{}\n'), 'FILE_ALTERED'],
    ['resealed with no seats', resealed('"seats":', '"chairs":'), 'FILE_ALTERED'],
    ['resealed with no host', resealed('"ownerId":"p1"', '"ownerId":"p9"'), 'FILE_ALTERED'],
    ['from a later version', resealed('"tableside":1', '"tableside":2'), 'FILE_TOO_NEW'],
    ['of a later poker', resealed('"format":2', '"format":99'), 'FILE_TOO_NEW'],
    ['oversized', new Uint8Array(FILE_LIMITS.bytes + 1), 'FILE_TOO_LARGE'],
    ['one endless line', gzipSync(Buffer.alloc(3 * FILE_LIMITS.lineCharacters, 'x')), 'FILE_TOO_LARGE'],
  ])('%s', (_, bad, code) => {
    const shelf = new Map();
    expect([refusalOf(() => open(bad, shelf)), shelf.size]).toEqual([code, 0]);
  });

  test('wherever one bit is wrong', () => {
    // The first ten bytes and the last eight are gzip's own, and hold nothing of the room.
    for (let at = 10; at < file.length - 9; at += 37) {
      const bad = file.map((byte, index) => (index === at ? byte ^ 4 : byte));
      expect(refusalOf(() => open(bad))).toMatch(/^(FILE_|NOT_A_SAVED_GAME)/);
    }
  });
});
