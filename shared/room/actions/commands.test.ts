import { describe, expect, test } from 'vitest';
import { roomWith, start, TestRoom } from '../../../tests/support/test-room.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { CLOSE } from '../../protocol/limits.ts';

const turnedAway = (phone) => [phone.heard('error').at(-1)?.code, phone.closedWith];

function winChallenge(phone, as) {
  for (const squareIndex of [0, 1, 2, 3, 4]) phone.must('mark_square', { squareIndex }, { as });
}

describe('admission', () => {
  test.each([
    [{ protocol: 0 }, 'UPDATE_REQUIRED'],
    // What the first release's app says.
    [{ protocol: 1, patches: true }, 'UPDATE_REQUIRED'],
    [{ roomId: 'ZZZZZZ' }, 'GAME_NOT_FOUND'],
  ])('turns away %j with %s and no state', (options, code) => {
    const phone = new TestRoom('number-bingo').phone('Ben', options);
    expect([...turnedAway(phone), phone.room]).toEqual([code, CLOSE.refused, null]);
  });

  test('a lock keeps out new phones, but not players or watchers who were already in', () => {
    const [table, ana, ben] = roomWith('number-bingo');
    table.phone('Watcher');
    ben.hangUp();
    ana.must('lock_room', { locked: true });
    table.hibernate();
    expect(turnedAway(table.phone('New'))).toEqual(['ROOM_LOCKED', CLOSE.refused]);
    expect([table.phone('Ben').id, table.phone('Watcher').room.locked]).toEqual(['p2', true]);
    ana.must('lock_room', { locked: false });
    expect(table.player('New').id).toBe('p4');
  });

  test.each(GAME_IDS)('a player removed from %s stays out, on every tab, until readmitted', (game) => {
    const [table, ana, ben] = roomWith(game);
    const tab = table.phone('Ben');
    expect(ana.refusal('owner_kick_player', { playerId: 'p1' })).toBe('CANNOT_KICK_SELF');
    ana.must('owner_kick_player', { playerId: 'p2' });
    for (const phone of [ben, tab, table.phone('Ben')])
      expect(turnedAway(phone)).toEqual(['REMOVED', CLOSE.refused]);
    expect(ana.room.seated).toEqual(['p1', 'p3']);
    ana.must('readmit_player', { playerId: 'p2' });
    expect(table.player('Ben').room.people[1].gone).toBeNull();
  });
});

describe('names', () => {
  test.each(['Bob 🐺', '李明', '👨‍👩‍👧‍👦🐺', '👨‍👩‍👧‍👦'.repeat(24), '<b>&amp;"', '__proto__'])(
    '%s is kept whole',
    (name) => {
      const table = new TestRoom('number-bingo');
      table.phone('Guest').must('player_join', { name });
      table.hibernate();
      expect(table.phone('Ana').room.people[1].name).toBe(name);
    },
  );

  test('right-to-left names keep their order in the log', () => {
    const [, host] = roomWith('number-bingo', ['ابراهيم', 'שרה']);
    host.must('owner_kick_player', { playerId: 'p2' });
    expect(host.room.notice.text).toBe('\u2068ابراهيم\u2069 removed \u2068שרה\u2069.');
  });

  test('a refused name adds nobody, and someone who left is the same person on return', () => {
    const [table, ana, ben] = roomWith('number-bingo');
    const guest = table.phone('Guest');
    const refusals = ['X', 'x'.repeat(25), 'B EN'].map((name) => guest.refusal('player_join', { name }));
    expect(refusals).toEqual(['NAME_TOO_SHORT', 'NAME_TOO_LONG', 'NAME_TAKEN']);
    ben.must('player_leave');
    ben.must('player_join', { name: 'Ben' });
    expect([ben.id, ana.room.people.length]).toEqual(['p2', 3]);
  });

  test('the name of someone who left is free, unless the scoreboard shows it', () => {
    const [table, ana, ben, cyd] = roomWith('challenge-bingo');
    start(ana);
    winChallenge(ben);
    ben.must('player_leave');
    cyd.must('player_leave');
    const guest = table.phone('Guest');
    const refusals = ['Ben', 'Cyd'].map((name) => guest.refusal('player_join', { name, wait: true }));
    expect(refusals).toEqual(['NAME_TAKEN', undefined]);
  });
});

describe('a seat without a phone', () => {
  test('is played by the host or a neighbour, and the log says who acted', () => {
    const [, ana, ben, cyd] = roomWith('challenge-bingo');
    ana.must('add_player', { name: 'Gran' });
    start(ana);
    expect(Object.keys(ana.room.you.seats)).toEqual(['p1', 'p4']);
    ana.must('assign_seat', { playerId: 'p4', playedBy: ben.id });
    for (const phone of [ana, cyd]) {
      expect(phone.refusal('mark_square', { squareIndex: 0 }, { as: 'p4' })).toBe('NOT_YOUR_SEAT');
    }
    winChallenge(ben, 'p4');
    expect(cyd.room.winnerId).toBe('p4');
    expect(cyd.history().entries[0].lines[0]).toMatch(/^Gran marked .* \(Ben acted for Gran\.\)$/);
  });

  test.each(GAME_IDS)('that was removed from %s is brought back, by name or by the button', (game) => {
    const [, ana] = roomWith(game);
    ana.must('add_player', { name: 'Gran', acceptStakes: true });
    ana.must('owner_kick_player', { playerId: 'p4' });
    ana.must('readmit_player', { playerId: 'p4', acceptStakes: true });
    expect([ana.room.seated.at(-1), Object.keys(ana.room.you.seats)]).toEqual(['p4', ['p1', 'p4']]);
    ana.must('player_leave', {}, { as: 'p4' });
    ana.must('add_player', { name: 'gran', acceptStakes: true });
    expect(ana.room.seated).toHaveLength(4);
  });

  test('is logged as itself when one phone plays every seat', () => {
    const [, ana] = roomWith('challenge-bingo', ['Ana']);
    ana.must('add_player', { name: 'Gran' });
    start(ana);
    ana.must('mark_square', { squareIndex: 0 }, { as: 'p2' });
    expect(ana.history().entries[0].lines[0]).toMatch(/^Gran marked “.*”\.$/);
  });

  test('is away when its neighbour is, and can be taken over on a phone', () => {
    const [table, ana, ben] = roomWith('number-bingo');
    ana.must('add_player', { name: 'Gran' });
    ana.send('set_presence', { hidden: true });
    expect(ben.room.people[3].connectionStatus).toBe('disconnected');
    const gran = table.phone('Gran');
    ana.must('answer_claim', { claimId: gran.must('claim_seat', { playerId: 'p4' }).eventId, approve: true });
    expect(ben.room.people[3]).toMatchObject({
      hasPhone: true,
      playedBy: null,
      connectionStatus: 'connected',
    });
    expect(Object.keys(ana.room.you.seats)).toEqual(['p1']);
  });

  test('can be that of someone whose battery died, until they are back', () => {
    const [table, ana, ben] = roomWith('number-bingo');
    const takeOver = () => ana.refusal('assign_seat', { playerId: 'p2', playedBy: 'p1' });
    expect(takeOver()).toBe('SEAT_HAS_PHONE');
    ben.hangUp({ onPurpose: false });
    takeOver();
    expect(ana.room.you.seats.p2).toEqual(ben.seat);
    table.phone('Ben');
    expect([Object.keys(ana.room.you.seats), ana.room.notice.text]).toEqual([
      ['p1'],
      'Ben is back on their own phone.',
    ]);
  });
});

describe('a night of games', () => {
  test('finishes, rematches and switches on one code, with a scoreboard, and a locked phone follows', () => {
    const [table, ana, ben, cyd] = roomWith('challenge-bingo');
    start(ana);
    winChallenge(ben);
    ana.must('play_again');
    winChallenge(ben);
    cyd.hangUp();
    expect(ana.refusal('switch_game', { game: 'challenge-bingo' })).toBe('SAME_GAME');
    ana.must('switch_game', { game: 'number-bingo' });
    start(ana);
    const back = table.phone('Cyd');
    expect(back.room).toMatchObject({ game: 'number-bingo', stage: 'playing', seated: ['p1', 'p2', 'p3'] });
    expect(back.seat.card).toHaveLength(25);
    expect(back.room.scores).toEqual({ 'challenge-bingo': { p2: 2 }, 'number-bingo': {} });
  });

  test.each(GAME_IDS)(
    'someone who left or was removed elsewhere is not seated on returning to %s',
    (game) => {
      const [, ana, ben] = roomWith(game, ['Ana', 'Ben', 'Cyd', 'Dee']);
      ana.must('switch_game', { game: GAME_IDS.find((other) => other !== game) });
      ben.must('player_leave');
      ana.must('owner_kick_player', { playerId: 'p3' });
      ana.must('switch_game', { game });
      expect(ana.room.seated).toEqual(['p1', 'p4']);
    },
  );

  test('a bingo has nothing to undo', () => {
    const [, ana] = roomWith('number-bingo');
    const { eventId } = start(ana);
    const refusals = [{}, { eventId }, { eventId: '999' }].map((payload) =>
      ana.refusal('owner_undo', payload),
    );
    expect(refusals).toEqual(['NOTHING_TO_UNDO', 'NOT_UNDOABLE', 'EVENT_NOT_FOUND']);
  });
});

describe('the end of a room', () => {
  test('the host deletes it at once, and everyone is told', () => {
    const [table, ana, ben] = roomWith('number-bingo');
    ana.must('delete_room');
    expect([...turnedAway(ben), table.shelf.size, table.erased]).toEqual([
      'ROOM_DELETED',
      CLOSE.refused,
      0,
      true,
    ]);
  });
});
