import { describe, expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';
import { readClock } from './clock.ts';
import { prizesFor, proposeChop } from './prizes.ts';
import { blindSchedule } from './schedule.ts';
import { sumOf } from '../sums.ts';

const MINUTE = 60_000;
const level = (smallBlind, minutes = 10) => ({
  kind: 'blinds',
  smallBlind,
  bigBlind: 2 * smallBlind,
  ante: 0,
  bigBlindAnte: 0,
  minutes,
});
const LEVELS = [level(5), level(10), { kind: 'break', minutes: 5 }, level(20), level(40)];
const clockOf = (table, { tournament } = table.view) =>
  readClock(tournament.levels, tournament.clock, table.now);
const placings = (table) =>
  table.view.tournament.placings.map(({ playerId, place, prize }) => `${place} ${playerId} ${prize}`);

function tournament(players, plan = {}) {
  const chipValue = { chips: 1000, money: 2000, currency: 'EUR', decimals: 2 };
  const table = new PokerTable(Array(players).fill(77), { chipValue });
  table.host.must('owner_set_tournament', { startingStack: 1000, levels: LEVELS, ...plan });
  return table;
}

describe('the clock', () => {
  test('with one-minute levels, phones frozen for 150 s read what the server does', () => {
    const table = tournament(2, { levels: [5, 10, 20, 40].map((blind) => level(blind, 1)) });
    table.deal();
    const frozen = table.view;
    table.wait(150_000);
    expect(clockOf(table, frozen)).toMatchObject({ number: 3, leftMs: 30_000, blinds: { bigBlind: 40 } });
    for (const phone of table.players) expect(clockOf(table, phone.room)).toEqual(clockOf(table, frozen));
  });

  test('warns a minute ahead, and new blinds start with the next hand', () => {
    const table = tournament(2);
    table.deal();
    table.wait(9 * MINUTE);
    expect(table.view.notice.text).toBe('One minute left in this level.');
    table.wait(MINUTE);
    expect(table.view).toMatchObject({ blinds: { bigBlind: 10 }, turn: { minTo: 20 } });
    table.play('fold');
    expect(table.view.blinds.bigBlind).toBe(20);
  });

  test('a restart mid-hand at level 3 keeps stacks, pot, turn and level', () => {
    const table = tournament(3);
    table.foldRound();
    table.wait(26 * MINUTE);
    table.deal('call', 'call', 'check', 'bet 50');
    const { players, pots, actionSeat, tournament: before } = table.view;
    table.hibernate();
    expect(table.phone('Ben').room).toMatchObject({ players, pots, actionSeat, tournament: before });
    expect(clockOf(table).number).toBe(3);
  });

  test('pauses, resumes and steps between levels; a double tap steps once', () => {
    const table = tournament(2);
    const set = (action, moment) => table.host.refusal('owner_clock', { action }, { moment });
    table.deal();
    set('pause');
    const paused = clockOf(table);
    table.wait(60 * MINUTE);
    expect([clockOf(table), set('previous')]).toEqual([paused, 'NO_SUCH_LEVEL']);
    const moment = table.view.revision;
    expect([set('next', moment), set('next', moment), set('resume')]).toEqual([
      undefined,
      'STALE_MOMENT',
      undefined,
    ]);
    table.wait(11 * MINUTE);
    expect(clockOf(table)).toMatchObject({
      isBreak: true,
      number: 2,
      leftMs: 4 * MINUTE,
      blinds: { bigBlind: 40 },
    });
    table.wait(600 * MINUTE);
    expect(clockOf(table)).toMatchObject({ isFinal: true, number: 4, nextBlinds: null });
  });

  test('removing or adding an earlier level leaves the blinds and the time as they are', () => {
    const table = tournament(2);
    table.deal();
    table.wait(13 * MINUTE);
    const { endsAt } = table.view.tournament.clock;
    for (const levels of [LEVELS.slice(1), [level(1), ...LEVELS]]) {
      table.host.must('owner_set_tournament', { startingStack: 1000, levels });
      expect([clockOf(table).blinds.bigBlind, table.view.tournament.clock.endsAt]).toEqual([20, endsAt]);
    }
  });

  test('undo does not rewind it, an edit keeps the time played, and another game pauses it', () => {
    const table = tournament(2);
    table.deal('call');
    table.wait(13 * MINUTE);
    const { endsAt } = table.view.tournament.clock;
    table.host.must('owner_undo');
    expect(table.view.tournament.clock).toMatchObject({ index: 1, endsAt });
    table.host.must('owner_set_tournament', { startingStack: 1000, levels: LEVELS.with(1, level(10, 15)) });
    expect(table.view.tournament.clock.endsAt).toBe(endsAt + 5 * MINUTE);
    table.play('fold');
    table.host.must('switch_game', { game: 'number-bingo' });
    table.wait(60 * MINUTE);
    table.host.must('switch_game', { game: 'poker' });
    expect(clockOf(table)).toMatchObject({ number: 2, isPaused: true });
  });
});

describe('the result', () => {
  test('two out on one hand are ranked by starting stack, and the prizes are settled in money', () => {
    const table = tournament(3, { payouts: [70, 30] });
    const [ana, ben, cy] = table.players;
    table.foldRound();
    expect(table.view.settlement).toEqual([]);
    table.deal('all-in', 'all-in', 'call');
    table.award(cy);
    expect(placings(table)).toEqual(['1 p3 2100', '2 p1 900', '3 p2 0']);
    expect(table.view.settlement).toEqual([
      { from: ben.id, to: cy.id, amount: 1000, money: 2000 },
      { from: ana.id, to: cy.id, amount: 100, money: 200 },
    ]);
    expect(ben.refusal('rebuy')).toBe('TOURNAMENT_OVER');
    ana.must('owner_same_table');
    expect(table.view).toMatchObject({
      settlement: [],
      tournament: { started: false, prizePool: 3000, placings: [] },
    });
  });

  test('equal stacks out on one hand share their places’ prizes', () => {
    const table = tournament(3, { payouts: [70, 30] });
    table.deal('all-in', 'call', 'call');
    table.award(table.host);
    expect(placings(table)).toEqual(['1 p1 2100', '2 p2 450', '2 p3 450']);
  });

  test('rebuys are for those who are out, until the chosen level', () => {
    const table = tournament(2, { rebuyUntilLevel: 1 });
    const [ana, ben] = table.players;
    expect(ben.refusal('rebuy')).toBe('STILL_IN');
    table.deal('all-in', 'call');
    table.award(ana);
    expect(ben.refusal('rebuy', { amount: 5 })).toBe('INVALID_AMOUNT');
    ben.must('rebuy');
    expect(table.view.tournament).toMatchObject({ prizePool: 3000, placings: [] });
    table.wait(10 * MINUTE);
    expect(table.phone('Cy').refusal('take_seat', { username: 'Cy' })).toBe('ENTRY_CLOSED');
    table.deal('all-in', 'call');
    table.award(ana);
    expect(table.view.settlement).toMatchObject([{ from: ben.id, money: 4000 }]);
  });

  test('leaving forfeits the chips and not the entry, and a chop must add up', () => {
    const table = tournament(4, { payouts: [50, 30, 20] });
    const [ana, ben, cy, di] = table.players;
    table.foldRound();
    for (const phone of [cy, di]) phone.must('leave_seat');
    expect(ana.refusal('owner_end_night')).toBe('TOURNAMENT_RUNNING');
    const shares = proposeChop(table.view.players, table.view.tournament.prizes, 'evenly');
    for (const wrong of [
      [shares[0], shares[0]],
      [shares[0], { playerId: ben.id, amount: 1 }],
      [...shares, shares[0]],
    ]) {
      expect(ana.refusal('owner_finish_tournament', { shares: wrong })).toBe('INVALID_CHOP');
    }
    ana.must('owner_finish_tournament', { shares });
    expect(placings(table)).toEqual(['1 p1 1600', '2 p2 1600', '3 p4 800', '4 p3 0']);
    expect(table.view.ledger.map(({ money }) => money)).toEqual([1200, 1200, -2000, -400]);
  });

  test('someone sitting out pays their blinds and is never waited for', () => {
    const table = tournament(3);
    table.players[2].must('sit_out');
    table.deal('raise 20', 'fold');
    expect(table.stacks).toEqual([1015, 995, 990]);
  });

  test('a cash game that has begun does not become a tournament', () => {
    const table = new PokerTable([100, 100]);
    table.foldRound();
    expect(table.host.refusal('owner_set_tournament', { startingStack: 50, levels: LEVELS })).toBe(
      'ALREADY_PLAYING',
    );
  });

  test('prizes add up, and a chop by chips keeps what each was sure of', () => {
    expect([prizesFor(1001, null, 8), prizesFor(800, [50, 30, 20], 2)]).toEqual([
      [501, 300, 200],
      [500, 300],
    ]);
    const players = [
      { id: 'a', stack: 300 },
      { id: 'b', stack: 100 },
    ];
    expect(proposeChop(players, [700, 300], 'by-chips').map(({ amount }) => amount)).toEqual([600, 400]);
  });

  test('a chop by chips pays nobody more than first prize', () => {
    const players = [100, 8600, 300].map((stack, id) => ({ id, stack }));
    const shares = proposeChop(players, [500, 300, 200], 'by-chips');
    expect(shares.map(({ amount }) => amount)).toEqual([225, 500, 275]);
  });
});

describe('a generated schedule', () => {
  const wishes = [2, 6, 10].flatMap((players) =>
    [100, 10_000, 1_000_000].flatMap((startingStack) =>
      [0.5, 1, 2.5, 4, 12].map((hours) => ({ players, startingStack, hours })),
    ),
  );

  test('is accepted, always rises, and lasts about as long as asked before its spare levels', () => {
    const table = new PokerTable([1, 1]);
    for (const wish of wishes) {
      const levels = blindSchedule(wish);
      table.host.must('owner_set_tournament', { startingStack: wish.startingStack, levels });
      const blinds = levels.flatMap(({ bigBlind }) => bigBlind ?? []);
      expect(blinds).toEqual([...new Set(blinds)].sort((a, b) => a - b));
      const minutes = sumOf(levels.slice(0, -3), (played) => played.minutes);
      expect(Math.abs(minutes / 60 / wish.hours - 1)).toBeLessThan(0.15);
    }
  });

  test('can be paid with the smallest chip in the case', () => {
    const levels = blindSchedule({ players: 16, startingStack: 1000, hours: 3, smallestChip: 10 });
    const blinds = levels.flatMap(({ smallBlind }) => smallBlind ?? []);
    expect(blinds.slice(0, 3)).toEqual([10, 20, 30]);
    expect(blinds.filter((blind) => blind % 10 !== 0)).toEqual([]);
  });

  test('starts deep, has breaks and antes, and ends with about 20 big blinds in play', () => {
    const levels = blindSchedule({ players: 8, startingStack: 10_000, hours: 3 });
    expect([levels[0], levels[4], levels.at(-4)]).toMatchObject([
      { bigBlind: 100, bigBlindAnte: 0, minutes: 15 },
      { kind: 'break' },
      { bigBlind: 4000, bigBlindAnte: 4000 },
    ]);
  });
});
