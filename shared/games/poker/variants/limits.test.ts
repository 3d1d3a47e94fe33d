import { describe, expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';

const FIXED = { limit: 'fixed-limit' };
const STUD = { variant: 'stud', smallBet: 20, bringIn: 5, studAnte: 1 };
const CALL_OR_FOLD = { actions: ['fold', 'call'], minTo: null };
const raiseTo = (to) => ({ minTo: to, maxTo: to });

/** Ben acts first on the turn, where a bet is 20. Cy has this much left, and Ana is last. */
function onTheTurn(cyHas) {
  const table = new PokerTable([500, 500, 10 + cyHas], FIXED);
  table.deal('call', 'call', 'check', 'check', 'check', 'check');
  return table;
}

describe('fixed limit', () => {
  test('the big blind is the first of four bets', () => {
    const table = new PokerTable([500, 500, 500], FIXED);
    table.deal('raise 20', 'raise 30');
    expect(table.onTurn.refusal('player_action', { action: 'raise', amount: 50 })).toBe('INVALID_AMOUNT');
    table.play('raise');
    expect(table.view.turn).toMatchObject({ ...CALL_OR_FOLD, toCall: 20 });
  });

  test('with no cap, raising goes on', () => {
    const table = new PokerTable([500, 500], { ...FIXED, cap: null });
    table.deal('raise', 'raise', 'raise', 'raise');
    expect(table.view.turn).toMatchObject(raiseTo(60));
  });

  test('an all-in of under half a bet can be completed, and reopens nothing', () => {
    const table = onTheTurn(8);
    table.play('check', 'all-in');
    expect(table.view.turn).toMatchObject({ toCall: 8, ...raiseTo(20), completes: true });
    table.play('call');
    expect(table.view.turn).toMatchObject(CALL_OR_FOLD);
  });

  test('once it is completed, whoever checked may raise', () => {
    const table = onTheTurn(8);
    table.play('check', 'all-in', 'raise');
    expect(table.view.turn).toMatchObject(raiseTo(40));
  });

  test.each([
    [10, 30],
    [12, 32],
  ])('an all-in of %i is a whole bet, and anyone may raise it to %i', (allIn, to) => {
    const table = onTheTurn(allIn);
    table.play('check', 'all-in');
    expect(table.view.turn).toMatchObject({ ...raiseTo(to), completes: false });
    table.play('call');
    expect(table.view.turn).toMatchObject(raiseTo(to));
  });

  test('a short raise is judged by what it adds', () => {
    const table = onTheTurn(29);
    table.play('bet', 'all-in');
    expect(table.view.turn).toMatchObject(raiseTo(40));
    table.play('call');
    expect(table.view.turn).toMatchObject({ ...CALL_OR_FOLD, toCall: 9 });
  });
});

describe('stud', () => {
  test('waits to be told who opens, and they can neither fold nor check', () => {
    const table = new PokerTable([500, 500, 500], STUD);
    const [ana, ben, cy] = table.players;
    table.deal();
    expect(table.view).toMatchObject({ phase: 'third', turn: null, canAdvance: false, bigBlindSeat: null });
    expect(table.view.instruction).toBe('Ana deals two down and one up. Who brings in?');
    expect(ben.refusal('player_action', { action: 'fold' })).toBe('OPENER_NEEDED');
    expect(ana.refusal('owner_advance_round')).toBe('ROUND_NOT_COMPLETE');
    expect(ben.refusal('choose_opener', { playerId: cy.id })).toBe('OWNER_ONLY');
    cy.must('choose_opener', { playerId: cy.id });
    expect(table.view.turn).toMatchObject({ actions: ['bring-in', 'bet'], toCall: 5, ...raiseTo(20) });
    table.play('bring-in', 'call', 'call');
    expect(table.view.instruction).toBe('Deal fourth street, face up. Who opens?');
    expect(table.pots).toEqual([[18, 'Ana', 'Ben', 'Cy']]);
  });

  test.each([5, 15])('completing a bring-in of %i is the first of four bets', (bringIn) => {
    const table = new PokerTable([500, 500], { ...STUD, bringIn });
    table.deal();
    table.open(table.host, 'bring-in', 'raise 20', 'raise 40', 'raise 60', 'raise 80');
    expect(table.view.turn).toMatchObject(CALL_OR_FOLD);
  });

  test.each([
    ['no-limit', 499],
    ['pot-limit', 45],
  ])('at %s the least raise completes the bring-in', (limit, maxTo) => {
    const table = new PokerTable([509, 509, 509], { ...STUD, limit, leastBet: 20, studAnte: 10 });
    table.deal();
    table.open(table.host, 'bring-in');
    expect(table.view.turn).toMatchObject({ minTo: 20, maxTo, completes: true });
    table.play('raise 20', 'call');
    expect(table.view.turn.minTo).toBe(40);
  });

  test('the bring-in passes on from someone who is all-in or leaves', () => {
    const table = new PokerTable([500, 1, 500, 500], STUD);
    const [, ben, cy, di] = table.players;
    table.deal();
    table.open(ben);
    expect(table.onTurn).toBe(cy);
    cy.must('leave_seat');
    expect([table.onTurn, table.view.turn.actions[0]]).toEqual([di, 'bring-in']);
  });

  test('a short bring-in costs the others a whole one', () => {
    const table = new PokerTable([500, 3, 500], STUD);
    table.deal();
    table.open(table.players[1], 'all-in');
    expect(table.view).toMatchObject({ lastMove: { action: 'bring-in', amount: 2 }, turn: { toCall: 5 } });
  });

  test('in a tournament the bets follow the level, and someone sitting out brings in', () => {
    const table = new PokerTable([500, 500, 500], STUD);
    const level = { kind: 'blinds', smallBlind: 50, bigBlind: 100, ante: 10, bigBlindAnte: 0, minutes: 9 };
    table.host.must('owner_set_tournament', { startingStack: 1000, levels: [level] });
    table.players[1].must('sit_out');
    table.deal();
    table.open(table.players[1]);
    expect(table.view.turn).toMatchObject({ toCall: 30, ...raiseTo(100) });
  });
});

describe('presets', () => {
  const presets = (table) => table.view.turn.presets.map(({ of, times, to }) => `${times} ${of} ${to}`);

  test('are multiples of the bet before the flop and parts of the pot after, in whole chips', () => {
    const table = new PokerTable([5000, 5000, 5000], { smallBlind: 25, bigBlind: 50 });
    table.deal('raise 125');
    expect(presets(table)).toEqual(['2 bet 250', '2.5 bet 325', '3 bet 375', '4 bet 500']);
    table.play('call', 'call');
    expect(presets(table)).toEqual(['0.33 pot 125', '0.5 pot 200', '0.75 pot 275', '1 pot 375']);
  });

  test('end at a pot limit, exactly', () => {
    const table = new PokerTable([500, 500, 500], { variant: 'omaha', smallestChip: 10 });
    table.deal();
    expect(presets(table)).toEqual(['2 big-blind 20', '3 big-blind 30', '1 pot 35']);
  });
});
