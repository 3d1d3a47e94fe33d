import { describe, expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';

const ONE_TWO = { smallBlind: 1, bigBlind: 2 };
const refusalOf = (table, action, amount) => table.onTurn.refusal('player_action', { action, amount });

describe('the turn', () => {
  test('offers only legal actions, with their price and presets', () => {
    const table = new PokerTable([1000, 1000, 1000]);
    table.deal();
    expect(table.view.turn).toEqual({
      actions: ['fold', 'call', 'raise', 'all-in'],
      ...{ toCall: 10, minTo: 20, halfPotTo: 22, potTo: 35, maxTo: 1000, straddleTo: null },
      ...{ completes: false, step: 5 },
      presets: [2, 2.5, 3, 4].map((times) => ({ of: 'big-blind', times, to: 10 * times })),
    });
    expect(table.players[1].refusal('player_action', { action: 'fold' })).toBe('NOT_YOUR_TURN');
    for (const action of ['check', 'bet', 'straddle'])
      expect(refusalOf(table, action, 20)).toBe('INVALID_ACTION');
    for (const amount of [19, 1001, 20.5, -20, undefined]) {
      expect(refusalOf(table, 'raise', amount)).toBe('INVALID_AMOUNT');
    }
  });

  test('after a flop bet of 2 at blinds of 1/2, the least raise is to 4', () => {
    const table = new PokerTable([100, 100], ONE_TWO);
    table.deal('call', 'check', 'bet 2');
    expect(table.view.turn.minTo).toBe(4);
  });

  test('heads-up, the button posts the small blind, and acts first before the flop and last after it', () => {
    const table = new PokerTable([100, 100]);
    table.deal();
    expect(table.view).toMatchObject({ actionSeat: 1, players: [{ bet: 5 }, { bet: 10 }] });
    table.play('call', 'check');
    expect(table.view).toMatchObject({ phase: 'flop', actionSeat: 2 });
  });

  test('a short all-in does not reopen the betting, and "all-in" is no way round that', () => {
    const table = new PokerTable([100, 19, 100, 16], ONE_TWO);
    table.deal('all-in', 'call', 'all-in', 'call');
    expect(table.view.turn).toMatchObject({ actions: ['fold', 'call'], toCall: 3, minTo: null });
    expect(refusalOf(table, 'all-in')).toBe('INVALID_ACTION');
  });

  test('short all-ins that add up to a full raise do reopen it', () => {
    const table = new PokerTable([1000, 135, 210, 1000]);
    table.deal('call', 'call', 'call', 'check', 'check', 'check', 'bet 100', 'call', 'all-in', 'all-in');
    expect(table.view.turn).toMatchObject({ toCall: 100, minTo: 300 });
  });

  test('with the short stack all-in, the other two can check every street', () => {
    const table = new PokerTable([50, 1000, 1000]);
    table.deal('all-in', 'call', 'call', ...Array(6).fill('check'));
    expect(table.view.phase).toBe('showdown');
  });

  test('a double tap on Check as the heads-up big blind checks once', () => {
    const table = new PokerTable([100, 100]);
    table.deal('call');
    const ben = table.players[1];
    const moment = ben.room.revision;
    ben.must('player_action', { action: 'check' }, { moment });
    expect(ben.refusal('player_action', { action: 'check' }, { moment })).toBe('STALE_MOMENT');
    expect(table.view).toMatchObject({ phase: 'flop', actionSeat: 2 });
  });
});

describe('the streets', () => {
  test('the table is told what to do with the real cards', () => {
    const table = new PokerTable([100, 100]);
    table.deal();
    expect(table.view.instruction).toBe('Ana deals');
    table.play('call', 'check');
    expect(table.view.instruction).toBe('Deal the flop');
    table.play('all-in');
    expect(table.view.instruction).toBeNull();
    table.play('call');
    expect(table.view.instruction).toBe('Deal the turn and river, then show your cards');
    expect(table.host.heard('round_advanced').map(({ newPhase }) => newPhase)).toEqual([
      'flop',
      'turn',
      'river',
      'showdown',
    ]);
  });

  test('a table can leave each advance to the dealer', () => {
    const table = new PokerTable([100, 100], { autoAdvance: false });
    table.deal();
    expect(table.host.refusal('owner_advance_round')).toBe('ROUND_NOT_COMPLETE');
    table.play('all-in', 'call');
    expect(table.view).toMatchObject({ phase: 'preflop', actionSeat: null, canAdvance: true });
    table.host.must('owner_advance_round');
    expect(table.view).toMatchObject({ phase: 'flop', instruction: 'Deal the flop' });
    for (let street = 0; street < 3; street++) table.host.must('owner_advance_round');
    expect(table.host.refusal('owner_advance_round')).toBe('ALREADY_SHOWDOWN');
  });
});

describe('acting in advance', () => {
  test('a call is secret, and is made when the turn comes', () => {
    const table = new PokerTable([100, 100, 100]);
    const [ana, ben] = table.players;
    table.deal();
    const { lastStep } = table.view;
    ben.must('set_advance_action', { action: 'call', amount: ben.seat.advancePrice });
    expect(ana.frames.at(-1)).toEqual([
      { type: 'room_patch', payload: { revision: ana.room.revision, patch: [] } },
    ]);
    expect(table.view.lastStep).toEqual(lastStep);
    table.play('call');
    expect(table.view).toMatchObject({ actionSeat: 3, players: [{}, { bet: 10 }, {}] });
  });

  test('a raise cancels a call, and folds a check/fold', () => {
    const table = new PokerTable([100, 100, 100]);
    const [, ben, cy] = table.players;
    table.deal();
    ben.must('set_advance_action', { action: 'check-fold' });
    cy.must('set_advance_action', { action: 'call', amount: 0 });
    table.play('raise 30');
    expect(table.view).toMatchObject({ actionSeat: 3, players: [{}, { status: 'folded' }, { bet: 10 }] });
    expect(cy.seat.advance).toBeNull();
    expect(cy.refusal('set_advance_action', { action: 'call', amount: 0 })).toBe('PRICE_CHANGED');
  });

  test('nothing is carried into another hand, or through an undo', () => {
    const table = new PokerTable([100, 100, 100]);
    const [ana, , cy] = table.players;
    table.deal();
    cy.must('set_advance_action', { action: 'check-fold' });
    table.play('call');
    ana.must('owner_undo');
    expect(cy.seat.advance).toBeNull();
    cy.must('set_advance_action', { action: 'check-fold' });
    table.play('fold', 'fold');
    table.deal();
    expect(cy.seat.advance).toBeNull();
  });
});

describe('table options', () => {
  test('a straddler acts last, and the least raise doubles the straddle', () => {
    const table = new PokerTable([100, 100, 100, 100], { straddle: true });
    table.deal('straddle');
    expect(table.view.turn).toMatchObject({ toCall: 20, minTo: 40, straddleTo: null });
    table.play('call', 'call', 'call');
    expect(table.view).toMatchObject({
      actionSeat: 4,
      turn: { actions: ['fold', 'check', 'raise', 'all-in'] },
    });
  });

  test('a pot limit is the pot after calling', () => {
    const table = new PokerTable([1000, 1000, 1000], { potLimit: true });
    table.deal();
    expect(table.view.turn).toMatchObject({ actions: ['fold', 'call', 'raise'], maxTo: 35 });
    expect([refusalOf(table, 'all-in'), refusalOf(table, 'raise', 36)]).toEqual([
      'INVALID_ACTION',
      'INVALID_AMOUNT',
    ]);
    table.play('raise 35');
    expect(table.view.turn.maxTo).toBe(115);
    table.play('call', 'fold');
    expect(table.view.turn.maxTo).toBe(80);
  });

  test('a short blind does not lower the pot limit', () => {
    const table = new PokerTable([1000, 1000, 3], { potLimit: true });
    table.deal();
    expect(table.view.turn.maxTo).toBe(35);
  });
});

describe('who deals', () => {
  test('a late force-fold or skip to the showdown does not overtake a bet, and a late misdeal still counts', () => {
    const table = new PokerTable([100, 100, 100]);
    table.deal('call');
    const seen = { moment: table.view.revision };
    table.play('raise 50');
    expect([
      table.host.refusal('owner_force_fold', { playerId: table.players[1].id }, seen),
      table.host.refusal('owner_end_hand', { outcome: 'showdown' }, seen),
      table.host.refusal('owner_end_hand', { outcome: 'cancel' }, seen),
    ]).toEqual(['STALE_MOMENT', 'STALE_MOMENT', undefined]);
  });

  test('by default only the host; otherwise anyone seated, and the table is told who entered an action', () => {
    const table = new PokerTable([100, 100, 100]);
    const [ana, ben] = table.players;
    expect(ben.refusal('owner_start_hand')).toBe('OWNER_ONLY');
    expect(ben.refusal('sit_out', { playerId: ana.id })).toBe('OWNER_ONLY');
    ana.must('owner_update_config', { dealing: 'anyone' });
    expect(table.player('Watcher').refusal('owner_start_hand')).toBe('OWNER_ONLY');
    ben.must('owner_start_hand');
    ben.must('owner_act_for', { playerId: ana.id, action: 'raise', amount: 30 });
    expect(table.view.notice.text).toBe('Ana raises to 30. Entered by Ben.');
    expect(ben.refusal('owner_adjust_stack', { playerId: ben.id, newStack: 1 })).toBe('OWNER_ONLY');
  });

  test('when the host is gone at the showdown, a stand-in awards and deals on, but changes no stack', () => {
    const table = new PokerTable([100, 100, 100]);
    const [ana, ben] = table.players;
    table.deal();
    table.checkDown();
    ana.hangUp();
    table.wait(2 * 60_000);
    table.host = ben;
    table.award(ben);
    table.deal('call', 'call');
    ben.must('owner_force_fold', { playerId: ana.id });
    expect(ben.room.phase).toBe('flop');
    expect(ben.refusal('owner_adjust_stack', { playerId: ben.id, newStack: 1, confirm: true })).toBe(
      'OWNER_ONLY',
    );
  });
});
