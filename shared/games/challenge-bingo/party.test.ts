import { describe, expect, test } from 'vitest';
import { oldRoom } from '../../../tests/fixtures/old-room.ts';
import { TestRoom } from '../../../tests/support/test-room.ts';
import { toGo } from '../bingo/lines.ts';
import { cardSet } from './cards.ts';

const listOf = (count) => Array.from({ length: count }, (_, index) => ({ text: `Thing ${index}` }));
const markAll = (phone, squares) =>
  squares.forEach((squareIndex) => phone.must('mark_square', { squareIndex }));
const everySquare = (phone) => [...phone.seat.board.marked.keys()];
const bytes = (value) => JSON.stringify(value).length;

/** Ana hosts. `commands` are hers, before the guests arrive. */
function lobby(guests, commands = {}, seed = 1) {
  const table = new TestRoom('challenge-bingo', { seed });
  const ana = table.phone('Ana', { patches: true });
  for (const [type, payload] of Object.entries(commands)) ana.must(type, payload);
  const phones = Array.from({ length: guests }, (_, at) => table.player(`Guest ${at}`, { patches: true }));
  return [table, ana, ...phones];
}

function playing(...options) {
  const [table, ana, ...guests] = lobby(...options);
  ana.must('start_game', { shortHanded: true });
  return [table, ana, ...guests];
}

const PARTY = { set_table_size: { size: 300 } };
/** Eight calls fill every board. */
const TINY = { use_list: { challenges: listOf(8), fitBoard: true } };

describe('a party', () => {
  test('starts with whoever is here, deals a latecomer in at once, and keeps a leaver’s board', () => {
    const [table, ana, ben] = lobby(1, PARTY);
    expect(ana.refusal('set_table_size', { size: 301 })).toBe('INVALID_PAYLOAD');
    ana.must('start_game');
    const eve = table.phone('Eve');
    eve.must('player_join', { name: 'Eve' });
    expect(eve.seat.board.challenges).toHaveLength(25);
    markAll(ben, [3]);
    ben.must('player_leave');
    expect(ana.room.players).toEqual([]);
    ben.must('player_join', { name: 'Ben' });
    expect(ben.seat.board.marked[3]).toBe(true);
  });

  test('a host can run it without playing, through a game switch, and be dealt in later', () => {
    const [, ana, ben] = lobby(1, { ...PARTY, set_playing: { playing: false } });
    for (const game of ['number-bingo', 'challenge-bingo']) ana.must('switch_game', { game });
    ana.must('start_game');
    expect([ana.room.seated, ana.seat]).toEqual([[ben.id], { board: null, sitsOut: true }]);
    expect(ana.refusal('mark_square', { squareIndex: 0 })).toBe('NOT_SEATED');
    ana.must('set_playing', { playing: true });
    markAll(ana, [0]);
  });

  test('a full table becomes one in mid-round, and those in line get boards', () => {
    const [table, ana] = playing(3);
    const eve = table.player('Eve');
    expect(ana.refusal('set_table_size', { size: 5 })).toBe('GAME_STARTED');
    ana.must('set_table_size', { size: 9 });
    expect(eve.seat.board.marked).toHaveLength(25);
  });

  test('a full one seats the next in line when someone leaves', () => {
    const [table, ana, ben] = playing(8, { set_table_size: { size: 9 } });
    const eve = table.player('Eve');
    expect([ana.room.closed.code, eve.seat.board]).toEqual(['GAME_FULL', null]);
    ben.must('player_leave');
    expect(eve.seat.board).not.toBeNull();
  });

  test('each phone has its place, the leaders and what was just marked', () => {
    const [, ana, ben, cy, ...others] = playing(11, PARTY);
    for (const phone of others) markAll(phone, [0]);
    markAll(cy, [0, 1]);
    markAll(ben, [0, 1, 2]);
    expect([ben, cy, others[0], ana].map(({ seat }) => seat.place)).toEqual([1, 2, 3, 12]);
    expect(ana.room.players.map(({ id }) => id)).toEqual(
      [ben, cy, ...others.slice(0, 3)].map(({ id }) => id),
    );
    expect(ana.room.latestMarks[0]).toEqual({ name: 'Guest 0', challenge: ben.seat.board.challenges[2] });
  });

  test('a place counts the paper cards and the earlier winners that are ahead', () => {
    const [, ana, ben, cy] = playing(2, { ...PARTY, set_ways: { side: 3 }, use_paper: {} });
    markAll(ben, [0, 1, 2]);
    ana.must('award_card', { number: 1 });
    expect(cy.seat.place).toBe(3);
    ana.must('play_on', { pattern: 'line' });
    expect(JSON.stringify(cy.frames)).toContain('Next prize: One line, place 2.');
    expect(cy.seat.place).toBe(3);
    markAll(cy, [0, 1, 2]);
    expect([ben.seat.place, ana.seat.place]).toEqual([1, 4]);
  });

  test('sixty boards of the shortest list all differ, and a win that all share is still small', () => {
    const ways = { set_ways: { caller: 'host', pattern: 'full' } };
    const [table, ana, ...guests] = playing(59, { ...PARTY, ...TINY, ...ways });
    table.wait(1000);
    expect(new Set([ana, ...guests].map(({ seat }) => seat.board.challenges.join())).size).toBe(60);
    markAll(ana, everySquare(ana));
    for (let call = 0; call < 8; call++) ana.must('call_next');
    expect(guests.every(({ seat }) => seat.hasWon)).toBe(true);
    expect(ana.room.result).toMatchObject({ winnerCount: 60, more: 3 });
    expect(bytes(guests[0].frames.at(-1))).toBeLessThan(5000);
    ana.must('show_winners', { from: 57 });
    expect(Object.keys(ana.room.result.boards)).toEqual(guests.slice(-3).map(({ id }) => id));
  });
});

describe('ways to play', () => {
  test('the usual game’s views carry nothing for the others', () => {
    const [, ana] = playing(3);
    for (const field of ['ways', 'calls', 'paper', 'prize', 'prizes', 'latestMarks']) {
      expect(ana.room).not.toHaveProperty(field);
    }
    expect(Object.keys(ana.seat.board)).toEqual(['challenges', 'marked']);
    expect(Object.keys(ana.seat)).toEqual(['board']);
  });

  test.each([
    [{ side: 3 }, [0, 4, 8]],
    [{ side: 3, freeCentre: true }, [3, 5]],
    [{ side: 4, freeCentre: true }, [3, 6, 9, 12]],
    [{ side: 4, pattern: 'corners' }, [0, 1, 2, 3, 12, 15]],
    [{ side: 3, pattern: 'two-lines' }, [0, 1, 2, 3, 6]],
    [{ side: 3, pattern: 'full', freeCentre: true }, [0, 1, 2, 3, 5, 6, 7, 8]],
  ])('%j is won by the last of %j', (ways, squares) => {
    const [, ana, ben] = playing(1, { set_ways: ways });
    markAll(ben, squares);
    expect(ana.room.winnerId).toBe(ben.id);
  });

  test('a small board has no square 9, and its free centre cannot be unmarked', () => {
    const [, ana] = playing(1, TINY);
    expect(ana.refusal('mark_square', { squareIndex: 9 })).toBe('INVALID_PAYLOAD');
    ana.must('mark_square', { squareIndex: 4, marked: false });
    expect([ana.seat.board.challenges[4], ana.seat.board.marked[4]]).toEqual(['', true]);
  });

  test('a list needs only as many challenges as the board has squares to fill', () => {
    const [, ana] = lobby(0);
    ana.must('use_list', { challenges: [...listOf(24), { text: 'Free space' }], title: 'Wedding' });
    expect(ana.room).toMatchObject({ ownListLength: 24, listTitle: 'Wedding', ways: { freeCentre: true } });
    expect(ana.refusal('set_ways', { freeCentre: false })).toBe('INVALID_PAYLOAD');
    expect(ana.refusal('use_list', { challenges: listOf(16) })).toBe('INVALID_PAYLOAD');
    ana.must('use_list', { challenges: listOf(16), fitBoard: true });
    expect(ana.room.ways.side).toBe(4);
    ana.must('set_ways', { balls: true });
    expect(ana.room.ways).toMatchObject({ side: 5, freeCentre: true, caller: 'host' });
    expect(ana.refusal('set_ways', { caller: 'none' })).toBe('INVALID_PAYLOAD');
    ana.must('set_ways', { balls: false });
    expect(ana.room.ways.side).toBe(4);
  });

  test('playing on keeps marks and places, for the next place or the next pattern', () => {
    const [, ana, ben, cy] = playing(2, { set_ways: { side: 3 } });
    markAll(ben, [0, 1, 2]);
    ana.must('play_on', { pattern: 'line' });
    markAll(ben, [3, 6]);
    expect([ana.room.status, ben.seat.hasWon]).toEqual(['playing', true]);
    markAll(cy, [0, 1, 2]);
    const moment = ana.room.revision;
    ana.must('play_on', {}, { moment });
    expect(ana.refusal('play_on', {}, { moment })).toBe('STALE_MOMENT');
    expect(ana.room.prizes).toMatchObject([
      { pattern: 'line', place: 1, winnerIds: [ben.id] },
      { pattern: 'line', place: 2, winnerIds: [cy.id] },
      { pattern: 'two-lines', place: 1, winnerIds: [ben.id] },
    ]);
    expect(ana.refusal('take_back_win')).toBe('WIN_STANDS');
    expect(ana.room.scores['challenge-bingo']).toEqual({ [ben.id]: 2, [cy.id]: 1 });
  });

  test('marks that bring nobody closer win nothing', () => {
    const [, ana] = playing(1, { set_ways: { pattern: 'corners' } });
    markAll(ana, [1, 2, 3]);
    ana.must('end_game');
    expect(ana.room.result).toMatchObject({ winnerIds: [], byLine: false });
    expect(ana.refusal('play_on')).toBe('NO_PRIZE_LEFT');
  });
});

describe('a caller', () => {
  const CALLED = { ...PARTY, ...TINY, set_ways: { caller: 'host' } };
  const hasLine = ({ seat }) => toGo(seat.board.called, 'line') === 0;

  test.each([1, 2, 3, 4, 5])('seed %i: only called squares win, and that call’s boards share it', (seed) => {
    const [, ana, ...guests] = playing(9, CALLED, seed);
    markAll(ana, everySquare(ana));
    let sooner = [];
    while (!hasLine(ana)) {
      expect(ana.room.status).toBe('playing');
      sooner = guests.filter(hasLine);
      ana.must('call_next');
    }
    const winners = () => [ana, ...guests].filter(({ seat }) => seat.hasWon);
    expect(winners()).toEqual([ana, ...guests.filter((phone) => hasLine(phone) && !sooner.includes(phone))]);
    expect(ana.refusal('take_back_win')).toBe('WIN_STANDS');
    for (const phone of guests) markAll(phone, everySquare(phone));
    expect(winners()).toEqual([ana, ...guests.filter(hasLine)]);
  });

  test('someone who arrives after the win has no share in it', () => {
    const [table, ana] = playing(1, { ...CALLED, set_ways: { caller: 'host', pattern: 'full' } });
    for (let call = 0; call < 8; call++) ana.must('call_next');
    expect(ana.refusal('call_next')).toBe('ALL_CALLED');
    markAll(ana, everySquare(ana));
    const eve = table.player('Eve');
    markAll(eve, everySquare(eve));
    expect(ana.room.result.winnerIds).not.toContain(eve.id);
  });

  test('only the host calls, and a second tap on one screen calls nothing', () => {
    const [, ana, ben] = playing(1, CALLED);
    const moment = ana.room.revision;
    expect(ben.refusal('call_next')).toBe('NOT_HOST');
    ana.must('call_next', {}, { moment });
    expect(ana.refusal('call_next', {}, { moment })).toBe('STALE_MOMENT');
    expect(ben.heard('square_called')).toMatchObject([{ text: ben.room.calls.latest[0], count: 1 }]);
  });

  test('a timer calls through a restart, can be paused, and stops after the last ball', () => {
    const [table, ana] = playing(1, { set_ways: { balls: true, caller: 'timer', secondsPerCall: 5 } });
    table.hibernate();
    table.wait(10_000);
    expect(ana.room.calls.count).toBe(2);
    ana.must('pause_calls', { paused: true });
    table.wait(60_000);
    expect(ana.room.calls).toMatchObject({ count: 2, nextAt: null });
    ana.must('pause_calls', { paused: false });
    table.wait(600_000);
    const { calls } = table.phone('Ana').room;
    expect([new Set(calls.balls).size, calls.nextAt]).toEqual([75, null]);
  });
});

describe('paper cards', () => {
  const use_paper = { seed: '12 345' };
  const printed = cardSet(listOf(8), { side: 3, hasFreeCentre: true }, '12345');

  test('a card is shown as printed, and wins only once it has been called', () => {
    const [, ana] = playing(0, {
      ...TINY,
      use_paper,
      set_ways: { caller: 'timer' },
      set_playing: { playing: false },
    });
    ana.must('check_card', { number: 7 });
    const { board, verdict } = ana.room.paper.checked;
    expect(board.challenges).toEqual(printed.card(7).map((index) => printed.texts[index] ?? ''));
    expect([verdict, ana.room.calls.nextAt]).toEqual(['incomplete', null]);
    expect(ana.refusal('check_card', { number: 50_000 })).toBe('NO_SUCH_CARD');
    while (ana.room.paper.checked.verdict !== 'wins') {
      expect(ana.refusal('award_card', { number: 7 })).toBe('INVALID_CLAIM');
      ana.must('call_next');
      ana.must('check_card', { number: 7 });
    }
    ana.must('award_card', { number: 7 });
    expect(ana.room.prizes).toMatchObject([{ cards: [7], count: 1 }]);
    expect(ana.refusal('award_card', { number: 7 })).toBe('INVALID_CLAIM');
  });

  test('with no caller the host’s word is enough, and can be taken back', () => {
    const [, ana, ben] = lobby(1, { ...TINY, use_paper });
    expect([ana.seat.list, ben.seat.list]).toEqual([listOf(8), undefined]);
    ana.must('start_game', { shortHanded: true });
    expect(ben.refusal('award_card', { number: 1 })).toBe('NOT_HOST');
    for (const number of [1, 2]) ana.must('award_card', { number });
    expect(ben.room.prizes).toMatchObject([{ cards: [1, 2], winnerIds: [] }]);
    ana.must('take_back_win');
    expect(ben.room).toMatchObject({ status: 'playing', paper: { seed: '12345', checked: null } });
  });
});

test('a round stored by the first release keeps every board and mark, and plays to a win', () => {
  const { phones, stored } = oldRoom('challenge-bingo');
  const [ana, ben] = phones;
  const { players, result, pack, ownListLength, scores, you } = stored.seenByBen;
  expect(ben.room).toMatchObject({ players, result, pack, ownListLength, scores, you: { seats: you.seats } });
  while (!ben.room.result) markAll(ben, [ben.seat.board.marked.indexOf(false)]);
  ana.must('play_again');
  expect(ben.seat.board.marked).not.toContain(true);
});
