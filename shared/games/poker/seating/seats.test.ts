import { describe, expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';
import { TestRoom } from '../../../../tests/support/test-room.ts';

const fourHanded = () => new PokerTable([100, 100, 100, 100]);
const bets = (table) => table.view.players.map(({ bet }) => bet);

function positionsOver(table, hands) {
  return Array.from({ length: hands }, () => {
    const { positions } = table;
    table.foldRound();
    return positions.join('');
  });
}

describe('the button', () => {
  test('when the big blind busts, the next player posts it, and the small blind and then the button are dead', () => {
    const table = new PokerTable([100, 100, 10, 100]);
    table.deal('call', 'fold', 'fold');
    table.award(table.players[3]);
    table.deal();
    expect(bets(table)).toEqual([0, 0, 0, 10]);
    table.host.must('owner_end_hand');
    expect(positionsOver(table, 3)).toEqual(['234', '341', '412']);
  });

  test('a dead button is dealt by the player before it', () => {
    const table = fourHanded();
    table.foldRound();
    table.players[1].must('leave_seat');
    expect(table.view).toMatchObject({ dealerButtonSeat: 2, dealerId: table.host.id });
  });

  test('going heads-up, nobody posts the big blind twice', () => {
    const table = new PokerTable([100, 100, 100]);
    table.foldRound();
    table.players[1].must('leave_seat');
    expect(positionsOver(table, 2)).toEqual(['331', '113']);
  });

  test('coming out of heads-up, the button never lands on a blind', () => {
    const table = new PokerTable([100]);
    table.seat('Ben', { seatNumber: 5 });
    table.foldRound();
    table.seat('Cy', { seatNumber: 3 });
    expect(positionsOver(table, 2)).toEqual(['351', '513']);
  });

  test('the host says who deals first, and the dealer keeps the button when seats are reordered', () => {
    const table = fourHanded();
    const [ana, ben, cy, di] = table.players;
    expect(ana.refusal('owner_assign_button', { seatNumber: 7 })).toBe('SEAT_EMPTY');
    ana.must('owner_assign_button', { seatNumber: 3 });
    expect(ana.refusal('owner_arrange_seats', { playerIds: [ana.id, ana.id, cy.id, di.id] })).toBe(
      'INVALID_ORDER',
    );
    ana.must('owner_arrange_seats', { playerIds: [di.id, cy.id, ana.id, ben.id] });
    expect(table.view).toMatchObject({ seated: [di.id, cy.id, ana.id, ben.id], dealerId: cy.id });
  });

  test('moving a latecomer to their real place makes nobody post the big blind twice', () => {
    const table = fourHanded();
    const [ana, ben, cy, di] = table.players;
    table.foldRound();
    const eve = table.seat('Eve');
    ana.must('owner_arrange_seats', { playerIds: [ana, ben, eve, cy, di].map(({ id }) => id) });
    expect(positionsOver(table, 3)).toEqual(['245', '451', '512']);
  });

  test('reordering after the big blind has left keeps the dealer and the next big blind', () => {
    const table = fourHanded();
    const [ana, ben, cy, di] = table.players;
    table.foldRound();
    cy.must('leave_seat');
    ana.must('owner_arrange_seats', { playerIds: [ben.id, ana.id, di.id] });
    expect(table.view).toMatchObject({ dealerId: ben.id, bigBlindSeat: 3 });
  });
});

describe('sitting out', () => {
  function afterMissingTheBlinds(payload) {
    const table = fourHanded();
    const di = table.players[3];
    table.foldRound();
    di.must('sit_out');
    table.foldRound();
    di.must('sit_in', payload);
    table.deal();
    return table;
  }

  test('someone who missed the blinds posts a live big blind', () => {
    const table = afterMissingTheBlinds({});
    expect(bets(table)).toEqual([5, 10, 0, 10]);
    table.play('call');
    expect(table.view).toMatchObject({ actionSeat: 4, turn: { toCall: 0 } });
  });

  test.each(['during', 'after'])(
    'standing up %s that hand is no way round it, and it is paid once',
    (when) => {
      const table = fourHanded();
      const di = table.players[3];
      const sitDownAgain = () => (di.must('leave_seat'), di.must('take_seat', { username: 'Di' }));
      table.foldRound();
      di.must('sit_out');
      table.deal();
      if (when === 'during') sitDownAgain();
      table.play('fold', 'fold');
      if (when === 'after') sitDownAgain();
      table.deal();
      expect(bets(table)).toEqual([5, 10, 0, 10]);
      table.play('fold', 'fold', 'fold');
      sitDownAgain();
      expect(table.view.players[3].missedBlinds).toBe(false);
    },
  );

  test('or waits for it', () => {
    const table = afterMissingTheBlinds({ waitForBigBlind: true });
    expect(table.view.players[3].status).toBe('waiting');
    table.play('fold', 'fold');
    table.foldRound();
    table.deal();
    expect(bets(table)).toEqual([0, 0, 5, 10]);
  });

  test('moving the button is no way round that wait', () => {
    const table = afterMissingTheBlinds({ waitForBigBlind: true });
    table.host.must('owner_end_hand');
    table.host.must('owner_assign_button', { seatNumber: 1 });
    table.deal();
    expect(table.view.players[3]).toMatchObject({ status: 'waiting', missedBlinds: true });
  });

  test('a missed blind shows while the hand that passed them is still being played', () => {
    const table = new PokerTable(Array(4).fill(100));
    table.foldRound();
    table.players[3].must('sit_out');
    expect(table.view.players[3].missedBlinds).toBe(false);
    table.deal();
    expect(table.view.players[3].missedBlinds).toBe(true);
  });

  test('someone who missed no blind owes none', () => {
    const table = new PokerTable(Array(6).fill(100));
    table.foldRound();
    table.players[5].must('sit_out');
    table.foldRound();
    table.players[5].must('sit_in');
    table.deal();
    expect(bets(table)).toEqual([0, 0, 0, 5, 10, 0]);
  });
});

describe('seats', () => {
  test('a host with no name yet takes a seat like anyone else, and the others are told', () => {
    const table = new TestRoom('poker', { named: false });
    const [ana, ben] = [table.phone('Ana'), table.phone('Ben')];
    ana.must('take_seat', { seatNumber: 3, username: 'Ana', startingStack: 500 });
    const player = { id: ana.id, username: 'Ana', seatNumber: 3, stack: 500, status: 'active' };
    expect(ben.heard('player_joined')).toMatchObject([{ player, seatNumber: 3 }]);
    expect(ana.heard('player_joined')).toEqual([]);
    const refusal = (payload) => ben.refusal('take_seat', { username: 'Ben', ...payload });
    expect(refusal({ seatNumber: 3 })).toBe('SEAT_TAKEN');
    expect(refusal({ username: 'ANA' })).toBe('NAME_TAKEN');
    for (const startingStack of [0, -1, 1.5, 1e11]) expect(refusal({ startingStack })).toBe('INVALID_AMOUNT');
    expect(refusal({ startingStack: 1e10 })).toBe('TOO_MANY_CHIPS');
    expect(ana.refusal('take_seat', { username: 'Ana' })).toBe('ALREADY_SEATED');
    expect(ana.refusal('owner_start_hand')).toBe('NOT_ENOUGH_PLAYERS');
  });

  test('settings are checked, and wait for the end of a hand', () => {
    const table = fourHanded();
    const refusal = (settings) => table.host.refusal('owner_update_config', settings);
    expect(refusal({ smallBlind: 10, bigBlind: 25 })).toBe('INVALID_CONFIG');
    expect(refusal({ maxSeats: 3 })).toBe('INVALID_CONFIG');
    expect(refusal({ smallBlind: 10, bigBlind: 25, customBlinds: true })).toBeUndefined();
    table.deal();
    expect(refusal({ ante: 1 })).toBe('HAND_IN_PROGRESS');
  });

  test('a latecomer is dealt in at the next hand', () => {
    const table = new PokerTable([100, 100]);
    table.deal();
    table.seat('Cy');
    expect(table.view.players[2]).toMatchObject({ status: 'waiting', stack: 1000 });
    table.play('fold');
    table.deal();
    expect(table.view.players[2]).toMatchObject({ status: 'active', bet: 10 });
  });

  test('an eleventh person watches, cannot act, and gets the next free seat', () => {
    const table = new PokerTable(Array(10).fill(100));
    const kim = table.phone('Kim');
    expect(kim.room.closed).toMatchObject({ code: 'TABLE_FULL', message: 'All 10 seats are taken.' });
    expect(kim.refusal('take_seat', { username: 'Kim' })).toBe('TABLE_FULL');
    kim.must('take_seat', { username: 'Kim', wait: true });
    expect(kim.refusal('player_action', { action: 'fold' })).toBe('NOT_SEATED');
    table.players[4].must('leave_seat');
    expect(table.view.players[4]).toMatchObject({ username: 'Kim', seatNumber: 5, stack: 1000 });
  });

  test('a disconnect frees only an empty-handed seat, after ten minutes', () => {
    const table = fourHanded();
    const [ana, ben, cy] = table.players;
    ana.must('owner_adjust_stack', { playerId: cy.id, newStack: 0 });
    ben.hangUp();
    expect(ana.frames.at(-1)[0].payload).toEqual({ playerId: ben.id, seatNumber: 2, hasChipsInPlay: true });
    cy.hangUp();
    table.wait(10 * 60_000 - 1);
    expect(ana.heard('player_left')).toEqual([]);
    table.wait(60 * 60_000);
    expect(ana.heard('player_left')).toEqual([{ playerId: cy.id, seatNumber: 3, reason: 'disconnected' }]);
    table.phone('Ben');
    expect(ana.heard('reconnected')).toEqual([{ playerId: ben.id, seatNumber: 2 }]);
  });

  test('a seat freed that way goes at once to whoever is waiting', () => {
    const table = new PokerTable([100, 100], { maxSeats: 2 });
    const [ana, ben] = table.players;
    const cy = table.seat('Cy', { wait: true });
    ana.must('owner_adjust_stack', { playerId: ben.id, newStack: 0 });
    ben.hangUp();
    table.wait(10 * 60_000);
    expect(table.view).toMatchObject({ seated: [ana.id, cy.id], waiting: [], canStartHand: true });
  });

  test('another game waits for the hand, buys nobody in, and leaves stacks and ledger for later', () => {
    const table = new PokerTable([100, 100]);
    table.deal();
    expect(table.host.refusal('switch_game', { game: 'number-bingo' })).toBe('HAND_IN_PROGRESS');
    table.play('fold');
    table.host.must('switch_game', { game: 'number-bingo' });
    table.player('Cy');
    expect(table.view.scores.poker).toEqual({ p1: -5, p2: 5 });
    table.host.must('switch_game', { game: 'poker' });
    expect(table.stacks).toEqual([95, 105]);
  });

  test('a reset refunds the hand and keeps the ledger', () => {
    const table = new PokerTable([100, 100]);
    table.foldRound();
    table.deal('raise 50');
    table.host.must('owner_reset_room');
    expect(table.host.frames.at(-1).map(({ type }) => type)).toEqual([
      'action_ack',
      'room_patch',
      'room_reset',
    ]);
    expect(table.view).toMatchObject({ stage: 'lobby', ledger: [{ net: -5 }, { net: 5 }] });
    expect(table.stacks).toEqual([95, 105]);
  });
});
