import { describe, expect, test, vi } from 'vitest';
import { oldRoom } from '../../../../tests/fixtures/old-room.ts';
import { checkMoney } from '../../../../tests/support/poker-money.ts';
import { PokerTable } from '../../../../tests/support/poker-table.ts';
import { DAY_MS } from '../../../protocol/limits.ts';
import { sumOf } from '../sums.ts';
import { blindSchedule } from '../tournament/schedule.ts';

const EURO = { currency: 'EUR', decimals: 2 };
const TWENTY = { ...EURO, chips: 1000, money: 2000 };
const PIZZA = { what: 'Pizza', money: 1000, currency: 'EUR', paidBy: 'p1', among: ['p1', 'p2', 'p3'] };

const newTable = () => new PokerTable([1000, 1000, 1000], { chipValue: TWENTY });
const due = ({ settlement }) => settlement.map(({ from, to, money }) => `${from} ${to} ${money}`).sort();
const unpaid = ({ view }) => view.earlier.flatMap(({ settlement }) => settlement);

/** The loser is Cy unless it says otherwise. */
function win(table, playerId, chips, otherPlayerId = 'p3') {
  const newStack = table.view.players.find(({ id }) => id === playerId).stack + chips;
  return table.host.must('owner_adjust_stack', { playerId, newStack, otherPlayerId });
}

function nextNight(table, payload = {}) {
  table.host.must('owner_end_night');
  return table.host.must('owner_same_table', { buyIn: true, ...payload });
}

describe('a shared cost', () => {
  test('joins the same payments to the cent, changes no net, outlasts undo and can be removed', () => {
    const table = newTable();
    const { eventId } = win(table, 'p2', 300);
    table.host.must('owner_add_cost', PIZZA);
    expect(due(table.view)).toEqual(['p3 p1 666', 'p3 p2 267']);
    expect(table.view.ledger.map(({ money }) => money)).toEqual([0, 600, -600]);
    table.host.must('owner_undo', { eventId });
    expect(due(table.view)).toEqual(['p2 p1 333', 'p3 p1 333']);
    expect(table.host.refusal('owner_update_config', { chipValue: null })).toBe('PAYMENTS_MADE');
    table.host.must('owner_remove_cost', table.view.extras[0]);
    expect(due(table.view)).toEqual([]);
  });

  test.each([
    [{ what: ' ' }, 'INVALID_COST'],
    [{ what: 'x'.repeat(41) }, 'TEXT_TOO_LONG'],
    [{ currency: 'USD' }, 'INVALID_COST'],
    [{ among: ['p9'] }, 'PLAYER_NOT_FOUND'],
    [{ among: [] }, 'INVALID_PAYLOAD'],
  ])('with %j is refused', (change, code) => {
    expect(newTable().host.refusal('owner_add_cost', { ...PIZZA, ...change })).toBe(code);
  });
});

test('how a player likes to be paid reaches only them and whoever owes them, and outlasts undo', () => {
  const table = newTable();
  const [ana, ben, cy] = table.players;
  const link = 'https://pay.example/ben';
  const { eventId } = win(table, 'p2', 300);
  ben.must('set_pay_to', { text: ` ${link}\n` });
  const knows = (phone) => JSON.stringify([phone.room, phone.history()]).includes(link);
  expect([ana, ben, cy, table.phone('Eve')].map(knows)).toEqual([false, true, true, false]);
  ana.must('owner_undo', { eventId });
  expect([ben, cy].map(knows)).toEqual([true, false]);
  ben.must('set_pay_to', { text: '' });
  expect(knows(ben)).toBe(false);
});

describe('debts', () => {
  test('of six nights are all in view', () => {
    const table = newTable();
    for (let night = 1; night <= 6; night++) {
      win(table, 'p1', 100);
      win(table, 'p2', 200);
      nextNight(table);
    }
    expect(unpaid(table)).toHaveLength(12);
    table.players[2].must('mark_paid', { ...table.view.earlier[0].settlement[0], night: 1 });
    expect(unpaid(table)).toHaveLength(11);
  });

  test('that nobody ever ticks are merged, and none is lost, through undo and redo', () => {
    const table = newTable();
    for (let night = 1; night <= 20; night++) {
      win(table, 'p2', 100);
      nextNight(table);
      for (const type of ['owner_undo', 'owner_redo']) table.host.must(type);
      checkMoney(table.view);
    }
    expect([table.view.earlier.length, sumOf(unpaid(table), ({ money }) => money)]).toEqual([12, 20 * 200]);
  });

  test('roll into tonight where both are playing, and can be taken out again', () => {
    const table = newTable();
    win(table, 'p1', 100);
    win(table, 'p2', 300);
    nextNight(table, { playerIds: ['p1', 'p3'] });
    win(table, 'p3', 250, 'p1');
    table.host.must('owner_roll_debts');
    expect([due(table.view), due(table.view.earlier[0])]).toEqual([['p1 p3 300'], ['p3 p2 600']]);
    expect(table.host.refusal('owner_roll_debts')).toBe('NO_DEBTS');
    table.host.must('owner_unroll_debts');
    expect([due(table.view), due(table.view.earlier[0])]).toEqual([
      ['p1 p3 500'],
      ['p3 p1 200', 'p3 p2 600'],
    ]);
  });

  test('are owed once when the night they were rolled into is undone and redone', () => {
    const table = newTable();
    win(table, 'p2', 300);
    nextNight(table);
    table.host.must('owner_roll_debts');
    for (const type of ['owner_undo', 'owner_redo']) {
      table.host.must(type);
      expect([due(table.view), unpaid(table)]).toEqual([['p3 p2 600'], []]);
    }
  });
});

test('Same table again seats who is here, in one step', () => {
  const table = newTable();
  const di = table.player('Di');
  nextNight(table, { playerIds: ['p1', 'p3'] });
  expect([table.view.seated, table.stacks]).toEqual([
    ['p1', 'p3'],
    [1000, 1000],
  ]);
  table.host.must('owner_undo');
  expect(table.host.refusal('owner_same_table', { playerIds: ['p1', 'p9'] })).toBe('PLAYER_NOT_FOUND');
  table.host.must('owner_same_table', { buyIn: true, playerIds: ['p2', di.id] });
  expect(table.view.ledger.map(({ playerId, boughtIn }) => [playerId, boughtIn])).toEqual([
    ['p2', 1000],
    [di.id, 1000],
  ]);
});

describe('the standings', () => {
  test('count nets, nights, best nights and tournament wins, until a new season', () => {
    const table = newTable();
    const [ana, ben] = table.players;
    expect(ana.refusal('owner_new_season')).toBe('SEASON_EMPTY');
    win(table, 'p2', 300);
    nextNight(table, { playerIds: ['p1', 'p2'] });
    const levels = blindSchedule({ players: 2, startingStack: 1000, hours: 1 });
    ana.must('owner_set_tournament', { startingStack: 1000, levels });
    table.deal('all-in', 'call');
    table.award(ana, ben);
    const { eventId } = ana.must('owner_new_season');
    ana.must('owner_same_table');
    const [first, second] = table.view.seasons;
    expect([first.tables[0].lines, second.tables]).toEqual([
      [
        { playerId: 'p1', net: 2000, nights: 2, bestNight: 2000, wins: 1 },
        { playerId: 'p2', net: -1400, nights: 2, bestNight: 600, wins: 0 },
        { playerId: 'p3', net: -600, nights: 1, bestNight: -600, wins: 0 },
      ],
      [],
    ]);
    ana.must('owner_name_club', { name: 'Fridays' });
    ana.must('owner_undo', { eventId });
    expect(table.view).toMatchObject({ clubName: 'Fridays', seasons: [{ tables: [{ nights: 1 }] }] });
  });

  test('have the earlier nights of a room that 0.1.0 stored', () => {
    const { seasons, earlier } = oldRoom('poker-mid-hand').phones[0].room;
    const lines = seasons[0].tables.flatMap((table) => table.lines);
    expect(sumOf(seasons[0].tables, ({ nights }) => nights)).toBe(2);
    for (const { playerId } of earlier[0].ledger) {
      const own = (all) => sumOf(all, (one) => (one.playerId === playerId ? (one.money ?? one.net) : 0));
      expect(own(lines)).toBe(own(earlier.flatMap(({ ledger }) => ledger)));
    }
  });

  test('come with the room, which costs no more to open after 200 nights than after 25', () => {
    const table = newTable();
    const costs = new Map();
    for (let night = 1; night <= 200; night++) {
      win(table, `p${1 + (night % 2)}`, 100);
      nextNight(table);
      for (const phone of table.players) phone.frames = [];
      if (![2, 25, 200].includes(night)) continue;
      const rows = vi.spyOn(table.store, 'rows');
      table.hibernate();
      const onWaking = rows.mock.results.flatMap(({ value }) => value).length;
      rows.mockClear();
      const phone = table.phone('Ana');
      expect(phone.room.seasons[0].tables[0].nights).toBe(night);
      const onJoining = rows.mock.results.flatMap(({ value }) => value).length;
      costs.set(night, { onWaking, onJoining, bytes: JSON.stringify(phone.frames).length });
      rows.mockRestore();
      phone.hangUp();
    }
    expect(costs.get(200).onJoining).toBe(costs.get(2).onJoining);
    expect(costs.get(200).onWaking).toBeLessThanOrEqual(50);
    // Only the numbers have more digits.
    expect(costs.get(200).bytes).toBeLessThan(1.05 * costs.get(25).bytes);
  });
});

test('a room with a finished night is kept for 400 idle days, whichever game it was left on', () => {
  const table = newTable();
  table.foldRound();
  table.host.must('owner_end_night');
  table.host.must('switch_game', { game: 'number-bingo' });
  for (const phone of [...table.phones]) phone.hangUp();
  table.wait(399 * DAY_MS);
  expect(table.erased).toBe(false);
  table.wait(2 * DAY_MS);
  expect(table.erased).toBe(true);
});
