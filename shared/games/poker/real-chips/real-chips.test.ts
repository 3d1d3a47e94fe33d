import { describe, expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';
import { MINUTE_MS } from '../../../protocol/limits.ts';
import { reentriesFor } from '../undo/reentries.ts';
import { undoneIn } from '../undo/reversed.ts';

const EUROS = { chips: 1000, money: 1000, currency: 'EUR', decimals: 2 };
const level = (smallBlind) => ({
  kind: 'blinds',
  smallBlind,
  bigBlind: 2 * smallBlind,
  ante: 0,
  bigBlindAnte: 0,
  minutes: 10,
});

/** The host, and seats with no phone for the rest. */
function realTable(size) {
  const table = new PokerTable([2000], { chips: 'real', buyIn: 2000, chipValue: EUROS });
  for (let number = 2; number <= size; number++) {
    table.host.must('add_player', { name: `Player ${number}`, acceptStakes: true });
  }
  const ids = table.view.seated;
  const count = (...amounts) =>
    amounts.forEach((amount, at) => table.host.must('owner_cash_out', { playerId: ids[at], amount }));
  return { table, host: table.host, ids, count, nets: () => table.view.ledger.map(({ money }) => money) };
}

function tournament(size, rebuyUntilLevel = 0) {
  const real = realTable(size);
  const levels = [level(5), level(10), level(20)];
  real.host.must('owner_set_tournament', { startingStack: 2000, levels, rebuyUntilLevel });
  return real;
}

describe('a cash game', () => {
  test('takes whatever was counted, and settles once it adds up', () => {
    const { table, host, ids, count, nets } = realTable(3);
    count(3450, 0);
    expect(table.view.settlement).toEqual([]);
    expect(host.refusal('owner_end_night')).toBe('NOT_COUNTED');
    host.must('owner_cash_out', { playerId: ids[2], amount: 2500 });
    expect(host.refusal('owner_end_night')).toBe('COUNT_DIFFERS');
    host.must('owner_recount', { playerId: ids[2], amount: 2550 });
    expect(host.refusal('owner_share_difference', { how: 'evenly' })).toBe('NO_DIFFERENCE');
    host.must('owner_end_night');
    expect(nets()).toEqual([1450, -2000, 550]);
    expect(table.view.settlement).toHaveLength(2);
  });

  test.each([
    ['evenly', 2700, [1100, -1900, 800]],
    ['by-count', 1000, [2500, -2000, -500]],
    ['winners', 3300, [870, -2000, 1130]],
    ['one-player', 3300, [1000, -2300, 1300]],
  ])('shares a difference: %s', (how, last, expected) => {
    const { table, host, ids, count, nets } = realTable(3);
    count(3000, 0, last);
    host.must('owner_share_difference', { how, playerId: ids[1] });
    expect([table.view.phase, nets()]).toEqual(['ended', expected]);
    host.must('owner_undo');
    expect(nets()).toEqual([1000, -2000, last - 2000]);
    expect(table.view.ledger.some(({ difference }) => difference)).toBe(false);
  });

  test('keeps the chips of someone who has gone until they are counted', () => {
    const { table, host } = realTable(2);
    const { id: playerId } = table.seat('Cy');
    host.must('owner_kick_player', { playerId });
    expect(table.view.ledger[2]).toMatchObject({ boughtIn: 2000, cashedOut: 0 });
    expect(host.refusal('owner_cash_out', { playerId })).toBe('NOT_COUNTED');
    host.must('owner_cash_out', { playerId, amount: 2600 });
    expect(table.view.seated).not.toContain(playerId);
    host.must('owner_recount', { playerId, amount: 2700 });
    expect(table.view.ledger[2].net).toBe(700);
  });

  test('enters an undone count again', () => {
    const { table, host, count } = realTable(2);
    count(3450);
    const { eventId } = table.view.lastStep;
    host.must('owner_undo');
    const offers = reentriesFor(undoneIn(host.history().entries, [eventId]), table.view);
    host.must('owner_enter_again', { entries: offers.map(({ reentry }) => reentry) });
    expect(table.view.ledger[0].cashedOut).toBe(3450);
  });

  test('refuses what makes no sense, and a guest at the bank', () => {
    const { table, host, ids, count } = realTable(2);
    const guest = table.seat('Cy');
    count(100);
    expect([
      host.refusal('owner_start_hand'),
      host.refusal('owner_adjust_stack', { playerId: ids[1], newStack: 5 }),
      host.refusal('owner_cash_out', { playerId: ids[0], amount: 100 }),
      host.refusal('owner_cash_out', { playerId: ids[1], amount: -1 }),
      host.refusal('owner_cash_out', { playerId: ids[1], amount: 10_000_000_000 }),
      host.refusal('owner_recount', { playerId: ids[1], amount: 5 }),
      host.refusal('owner_update_config', { chips: 'virtual' }),
      guest.refusal('owner_recount', { playerId: ids[0], amount: 5 }),
      new PokerTable([10, 10]).host.refusal('owner_start_tournament'),
    ]).toEqual([
      ...['REAL_CHIPS', 'REAL_CHIPS', 'ALREADY_COUNTED', 'INVALID_AMOUNT', 'TOO_MANY_CHIPS'],
      ...['NOT_COUNTED', 'ALREADY_PLAYING', 'OWNER_ONLY', 'NOT_REAL_CHIPS'],
    ]);
  });

  test('seats 100, who cannot all move to the phones’ table', () => {
    const { table, host, count } = realTable(100);
    expect(host.refusal('owner_update_config', { chips: 'virtual' })).toBe('INVALID_CONFIG');
    count(...Array.from({ length: 100 }, (_, index) => 40 * index));
    host.must('owner_share_difference', { how: 'evenly' });
    expect(table.view.ledger.map(({ difference }) => difference)).toEqual(Array(100).fill(20));
    expect(table.view.settlement).toHaveLength(50);
  });
});

describe('a tournament', () => {
  test('of 16 starts with no hand, and pays its places', () => {
    const { table, host, ids, nets } = tournament(16);
    expect(host.refusal('owner_knock_out', { playerId: ids[1] })).toBe('NOT_STARTED');
    host.must('owner_start_tournament');
    table.wait(11 * MINUTE_MS);
    expect(table.view.tournament.clock.index).toBe(1);
    for (const playerId of ids.slice(1).reverse()) host.must('owner_knock_out', { playerId });
    expect(table.view.tournament.placings.map(({ playerId }) => playerId)).toEqual(ids);
    expect(nets()).toEqual([10_800, 7600, 4400, 1200, ...Array(12).fill(-2000)]);
    host.must('owner_undo');
    expect(table.view.tournament.finished).toBe(false);
    expect(table.view.settlement).toEqual([]);
  });

  test('can be chopped by more players than one table seats', () => {
    const { host, ids, nets } = tournament(12);
    host.must('owner_start_tournament');
    host.must('owner_finish_tournament', { shares: ids.map((playerId) => ({ playerId, money: 2000 })) });
    expect(nets()).toEqual(Array(12).fill(0));
  });

  test('adds rebuys and one add-on each to the pool, while rebuys are open', () => {
    const { table, host, ids, nets } = tournament(3, 1);
    const [first, second, third] = ids.map((playerId) => ({ playerId }));
    host.must('owner_start_tournament');
    host.must('owner_knock_out', second);
    expect(host.refusal('owner_add_on', second)).toBe('ALREADY_OUT');
    host.must('owner_buy_in', second);
    host.must('owner_add_on', first);
    expect(host.refusal('owner_add_on', first)).toBe('ADD_ON_TAKEN');
    host.must('owner_knock_out', third);
    host.must('owner_knock_out', second);
    expect(host.refusal('owner_knock_out', first)).toBe('LAST_PLAYER');
    host.must('owner_clock', { action: 'next' });
    expect(table.view.tournament.rebuysOpen).toBe(false);
    expect(host.refusal('owner_add_on', first)).toBe('REBUYS_CLOSED');
    host.must('owner_finish_tournament');
    expect(nets()).toEqual([6000, -4000, -2000]);
  });

  test('draws even tables, and seats a latecomer at the shortest', () => {
    const { table, host, ids } = tournament(16);
    const tables = () => table.view.tournament.tables;
    host.must('owner_draw_seats', { perTable: 6 });
    expect(tables().map(({ length }) => length)).toEqual([6, 5, 5]);
    expect(tables().flat().sort()).toEqual(ids.toSorted());
    host.must('owner_start_tournament');
    host.must('owner_knock_out', { playerId: tables()[2][1] });
    const { id } = table.seat('Late');
    expect(tables()[2][1]).toBe(id);
  });
});
