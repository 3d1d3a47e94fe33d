import { describe, expect, test } from 'vitest';
import { roomWith, start, TestRoom } from '../../../tests/support/test-room.ts';
import { NUMBERS } from './card.ts';

/** Calling 1, 2, 3… gives this card five lines at 21, and the next one at 25. */
const QUICK = NUMBERS;
const SLOW = [25, 1, 2, 3, 4, 5, 24, 6, 7, 8, 9, 10, 23, 11, 12, 13, 14, 15, 22, 16, 17, 18, 19, 20, 21];

function playing(cards = { Ana: SLOW, Ben: QUICK, Cyd: SLOW }, seed = 1) {
  const [table, ...phones] = roomWith('number-bingo', Object.keys(cards), { seed });
  Object.values(cards).forEach((card, index) => phones[index].must('lay_out_card', { card }));
  start(phones[0]);
  const watcher = table.phone('Watcher');
  const caller = () => phones.find(({ id }) => id === watcher.room.onTurn);
  const call = (number) => caller().must('call_number', { number });
  const callUpTo = (last) => NUMBERS.slice(watcher.room.calledNumbers.length, last).forEach(call);
  const turnTo = (phone) => {
    while (caller() !== phone) phones[0].must('skip_turn');
  };
  return { table, phones, watcher, caller, call, callUpTo, turnTo };
}

describe('the lobby', () => {
  test('shows the session to all, and tells the others who joined and left', () => {
    const [, ana, ben] = roomWith('number-bingo', ['Ana', 'Ben']);
    expect(ben.room).toMatchObject({
      id: 'BCDFGH',
      status: 'lobby',
      ownerId: 'p1',
      players: [
        { id: 'p1', name: 'Ana', connectionStatus: 'connected', isHost: true },
        { id: 'p2', name: 'Ben', connectionStatus: 'connected', isHost: false },
      ],
      currentTurnIndex: 0,
      calledNumbers: [],
      winnerId: null,
    });
    expect([ana.heard('player_joined'), ben.heard('player_joined')]).toEqual([[{ playerId: 'p2' }], []]);
    ben.must('player_leave');
    expect(ana.heard('player_left')).toEqual([{ playerId: 'p2', reason: 'voluntary' }]);
    expect(ana.room.players).toHaveLength(1);
  });

  test('holds eight; a ninth can watch, cannot act, and takes a freed seat', () => {
    const [table, ana] = roomWith(
      'number-bingo',
      [...'ABCDEFGH'].map((letter) => `${letter}${letter}`),
    );
    const ninth = table.phone('Ninth');
    expect(ninth.send('player_join', { name: 'Ninth' }).error).toEqual({
      code: 'GAME_FULL',
      message: 'This game already has 8 players.',
      reason: { key: 'bingo.gameFull', params: [8] },
    });
    ninth.must('player_join', { name: 'Ninth', wait: true });
    expect(ninth.refusal('shuffle_card')).toBe('NOT_SEATED');
    ana.must('owner_kick_player', { playerId: 'p2' });
    expect(ninth.seat.card.toSorted((a, b) => a - b)).toEqual(NUMBERS);
  });

  test('only the host starts, from two players, and anyone may be first', () => {
    const table = new TestRoom('number-bingo');
    expect(table.phone('Ana').refusal('start_game')).toBe('NOT_ENOUGH_PLAYERS');
    const ben = table.player('Ben');
    expect([ben.refusal('start_game'), ben.refusal('call_number', { number: 1 })]).toEqual([
      'NOT_HOST',
      'GAME_NOT_STARTED',
    ]);
    const firsts = NUMBERS.map((seed) => {
      const [ana] = playing(undefined, seed).phones;
      const { currentTurnIndex } = ana.room;
      expect(ana.heard('start_game')).toEqual([
        { firstPlayerIndex: currentTurnIndex, timestamp: expect.any(Number) },
      ]);
      return currentTurnIndex;
    });
    expect(new Set(firsts)).toEqual(new Set([0, 1, 2]));
  });

  test('a card can be reshuffled or laid out, and what is left is filled at the start', () => {
    const [, ana, ben] = roomWith('number-bingo');
    const dealt = ben.seat.card;
    ben.must('shuffle_card');
    expect(ben.seat.card).not.toEqual(dealt);
    expect(ben.refusal('lay_out_card', { card: NUMBERS.with(0, 2) })).toBe('INVALID_CARD');
    ben.must('lay_out_card', { card: NUMBERS.map((number) => (number <= 3 ? number : null)) });
    expect(ana.room.layingOut).toEqual([ben.id]);
    const moment = ben.room.revision;
    start(ana);
    expect(ana.room.layingOut).toEqual([]);
    expect(ben.send('lay_out_card', { card: NUMBERS }, { moment }).error).toMatchObject({
      code: 'STALE_MOMENT',
      message: 'The game started before your latest changes arrived, so your card does not have them.',
    });
    expect(ben.seat.card.slice(0, 3)).toEqual([1, 2, 3]);
    expect(ben.seat.card.toSorted((a, b) => a - b)).toEqual(NUMBERS);
    expect([ben.refusal('shuffle_card'), ben.refusal('lay_out_card', { card: NUMBERS })]).toEqual([
      'GAME_STARTED',
      'GAME_STARTED',
    ]);
  });
});

describe('calling', () => {
  test('a call is told to everyone, and the turn moves on', () => {
    const { table, phones, watcher, call, turnTo } = playing();
    turnTo(phones[2]);
    call(17);
    for (const phone of [...phones, watcher]) {
      expect(phone.heard('number_called')).toEqual([
        { number: 17, calledBy: 'p3', nextTurnIndex: 0, timestamp: table.now },
      ]);
      expect(phone.room).toMatchObject({
        status: 'playing',
        onTurn: 'p1',
        lastCall: { number: 17, calledBy: 'p3' },
      });
    }
  });

  test('a wrong call is refused to its sender alone, naming the action', () => {
    const { phones, watcher, call, turnTo } = playing();
    const [ana, ben] = phones;
    call(17);
    turnTo(ana);
    expect(ben.refusal('call_number', { number: 1, playerId: 'p1' })).toBe('INVALID_TURN');
    expect(ben.heard('error')).toEqual([
      {
        code: 'INVALID_TURN',
        message: 'It is not your turn.',
        reason: { key: 'number-bingo.notYourTurn' },
        eventType: 'call_number',
      },
    ]);
    expect([17, 0, 26, 1.5].map((number) => ana.refusal('call_number', { number }))).toEqual([
      'NUMBER_ALREADY_CALLED',
      ...Array(3).fill('INVALID_PAYLOAD'),
    ]);
    expect(watcher.heard('error')).toEqual([]);
  });

  test('a call meant for my last turn is not used for my next', () => {
    const { caller, callUpTo } = playing();
    const [phone, moment] = [caller(), caller().room.revision];
    callUpTo(3);
    expect(phone.refusal('call_number', { number: 9 }, { moment })).toBe('STALE_MOMENT');
  });

  test('the others play on while the host is frozen for five minutes', () => {
    const { table, phones, call, turnTo } = playing();
    const [ana, ben] = phones;
    turnTo(ben);
    ana.send('set_presence', { hidden: true });
    table.wait(300_000);
    [1, 2].forEach(call);
    ben.must('skip_turn');
    call(3);
    expect(table.phone('Ana').room).toMatchObject({ calledNumbers: [1, 2, 3], you: { isHost: true } });
  });
});

describe('nobody stalls the table', () => {
  test('anyone seated may skip a player who has been away 30 seconds, who keeps their card', () => {
    const { table, phones, turnTo } = playing();
    const [, ben, cyd] = phones;
    const latecomer = table.player('Dee');
    turnTo(ben);
    ben.hangUp({ onPurpose: false });
    expect(cyd.room.players[1].connectionStatus).toBe('reconnecting');
    table.wait(29_000);
    expect(cyd.refusal('skip_turn')).toBe('NOT_HOST');
    table.wait(3_600_000);
    expect([cyd.room.onTurn, cyd.room.players[1].connectionStatus]).toEqual(['p2', 'disconnected']);
    expect(latecomer.refusal('skip_turn')).toBe('NOT_HOST');
    cyd.must('skip_turn');
    expect([cyd.room.onTurn, table.phone('Ben').seat.card]).toEqual(['p3', QUICK]);
  });

  test.each([
    ['p2', 'p2', 'p3'],
    ['p3', 'p3', 'p1'],
    ['p3', 'p2', 'p3'],
    ['p2', 'p3', 'p2'],
  ])('with %s on turn, removing %s leaves the turn with %s', (onTurn, playerId, next) => {
    const { phones, turnTo } = playing();
    turnTo(phones.find(({ id }) => id === onTurn));
    phones[0].must('owner_kick_player', { playerId });
    expect(phones[0].room.onTurn).toBe(next);
  });

  test('the turn timer skips on the alarm, and rests once the table has wandered off', () => {
    const { table, phones, watcher, call, turnTo } = playing();
    turnTo(phones[0]);
    phones[0].must('set_turn_timer', { seconds: 10 });
    table.hibernate();
    table.wait(10_000);
    expect([watcher.room.onTurn, watcher.room.notice.text]).toEqual(['p2', 'Ana ran out of time.']);
    table.wait(600_000);
    expect(watcher.room.turnEndsAt).toBeNull();
    expect(watcher.room.notice.text).toBe(
      'Cyd ran out of time. The turn timer has stopped until somebody calls.',
    );
    call(1);
    expect(watcher.room.turnEndsAt).toBe(table.now + 10_000);
  });

  test('with one player here the game waits, timer and all, so a locked phone cannot lose', () => {
    const { table, phones, turnTo } = playing({ Ana: QUICK, Ben: SLOW });
    const [ana, ben] = phones;
    turnTo(ana);
    ana.must('set_turn_timer', { seconds: 5 });
    expect(ana.refusal('open_lobby')).toBe('GAME_STARTED');
    ben.hangUp();
    table.wait(3_600_000);
    expect(ana.room).toMatchObject({ paused: true, onTurn: 'p1', turnEndsAt: null, result: null });
    expect([ana.refusal('call_number', { number: 1 }), ana.refusal('skip_turn')]).toEqual([
      'GAME_PAUSED',
      'GAME_PAUSED',
    ]);
    table.phone('Ben');
    expect(ana.room).toMatchObject({ paused: false, turnEndsAt: table.now + 5000 });
  });

  test('a waiting round can be called off, and nobody wins it', () => {
    const [ana, ben] = playing({ Ana: QUICK, Ben: SLOW }).phones;
    ben.hangUp();
    ana.must('open_lobby');
    expect([ana.room.status, ana.room.scores['number-bingo']]).toEqual(['lobby', {}]);
  });
});

describe('the end', () => {
  test('five lines stop the calling, and the first press shows the result and every card', () => {
    const { table, phones, watcher, callUpTo } = playing();
    const [ana, ben] = phones;
    callUpTo(20);
    expect([ben.seat.lines.length, ben.refusal('declare_winner', { completedLineCount: 5 })]).toEqual([
      4,
      'INVALID_CLAIM',
    ]);
    callUpTo(21);
    for (const phone of phones) expect(phone.refusal('call_number', { number: 25 })).toBe('INVALID_TURN');
    expect(ana.refusal('declare_winner')).toBe('INVALID_CLAIM');
    ben.must('declare_winner');
    expect(watcher.heard('game_over')).toEqual([
      { winnerId: 'p2', winnerIds: ['p2'], reason: 'winner', timestamp: table.now },
    ]);
    expect(watcher.room).toMatchObject({ status: 'completed', winnerId: 'p2' });
    expect(watcher.room.result.cards).toEqual({ p1: SLOW, p2: QUICK, p3: SLOW });
    expect(ana.refusal('declare_winner')).toBe('GAME_OVER');
  });

  test.each([
    ['ten seconds pass', ({ table }) => table.wait(10_000)],
    ['they leave', ({ phones }) => phones[1].must('player_leave')],
    ['the host removes them', ({ phones }) => phones[0].must('owner_kick_player', { playerId: 'p2' })],
    ['the host switches game', ({ phones }) => phones[0].must('switch_game', { game: 'challenge-bingo' })],
  ])('a winner who never presses still wins when %s', (_, happen) => {
    const game = playing();
    game.callUpTo(21);
    happen(game);
    expect(game.watcher.room.scores['number-bingo']).toEqual({ p2: 1 });
  });

  test.each([
    [{ Ana: QUICK, Ben: QUICK, Cyd: SLOW }, 0],
    [{ Ana: QUICK, Ben: QUICK, Cyd: SLOW }, 1],
    [{ Cyd: SLOW, Ben: QUICK, Ana: QUICK }, 2],
  ])('five lines on one call is a draw, whoever joined or pressed first (%#)', (cards, first) => {
    const { phones, watcher, callUpTo } = playing(cards);
    callUpTo(21);
    phones[first].must('declare_winner');
    phones[1].must('declare_winner');
    const [{ winnerId, winnerIds, reason }, ...later] = watcher.heard('game_over');
    const names = watcher.room.players.filter(({ id }) => winnerIds.includes(id)).map(({ name }) => name);
    expect([winnerId, reason, names.sort(), later]).toEqual([null, 'draw', ['Ana', 'Ben'], []]);
  });

  test('the last player left wins by forfeit', () => {
    const [ana, ben, cyd] = playing().phones;
    ana.must('player_leave');
    ben.must('player_leave');
    expect(cyd.heard('game_over')).toMatchObject([{ winnerId: 'p3', reason: 'forfeit' }]);
  });

  test('Play Again deals new cards, to a latecomer too', () => {
    const { table, phones, callUpTo } = playing();
    const late = table.phone('Dee');
    expect(late.refusal('player_join', { name: 'Dee' })).toBe('GAME_STARTED');
    late.must('player_join', { name: 'Dee', wait: true });
    expect([late.seat.card, late.room.waiting]).toEqual([null, ['p4']]);
    callUpTo(21);
    table.wait(10_000);
    phones[0].must('play_again');
    expect(late.room).toMatchObject({ status: 'playing', calledNumbers: [], result: null, waiting: [] });
    expect(late.seat.card).toHaveLength(25);
    expect(phones[1].seat.card).not.toEqual(QUICK);
  });
});

test('until the end, what anyone else is sent does not depend on my card at all', () => {
  const framesToOthers = (card) => {
    const [table, ana, ben] = roomWith('number-bingo', ['Ana', 'Ben']);
    const others = [
      ana,
      table.phone('Ana', { patches: true }),
      table.phone('Watcher'),
      table.phone('Ben', { display: true }),
    ];
    ana.must('lay_out_card', { card: SLOW });
    ben.must('lay_out_card', { card });
    start(ana);
    for (const number of NUMBERS.slice(0, 18))
      (ana.room.onTurn === 'p1' ? ana : ben).must('call_number', { number });
    for (const phone of others) phone.history();
    return { frames: others.map(({ frames }) => frames), lines: ben.seat.lines.length };
  };
  const [one, other] = [framesToOthers(QUICK), framesToOthers(SLOW)];
  expect(one.lines).not.toBe(other.lines);
  expect(one.frames).toEqual(other.frames);
});
