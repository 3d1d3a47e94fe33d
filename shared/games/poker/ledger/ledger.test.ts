import { describe, expect, test } from 'vitest';
import { PokerTable, wholeHistory } from '../../../../tests/support/poker-table.ts';
import { recordsIn } from '../night/records.ts';

const EUROS = { chips: 1000, money: 1000, currency: 'EUR', decimals: 2 };
const nets = (table) => table.view.ledger.map(({ net }) => net);
const records = (table, kind) => recordsIn(wholeHistory(table.host, kind), kind);

function move(table, from, to, chips) {
  const newStack = table.view.players.find(({ id }) => id === to.id).stack + chips;
  table.host.must('owner_adjust_stack', { playerId: to.id, newStack, otherPlayerId: from.id });
}

describe('buying chips', () => {
  test('a rebuy while folded or all-in is announced, applies next hand and counts once', () => {
    const table = new PokerTable([100, 100, 100]);
    const [ana, ben, cy] = table.players;
    table.deal('fold', 'all-in');
    for (const phone of [ana, ben]) {
      const moment = phone.room.revision;
      phone.must('rebuy', { amount: 500 }, { moment });
      expect(phone.refusal('rebuy', { amount: 500 }, { moment })).toBe('STALE_MOMENT');
    }
    expect(cy.room.notice.text).toBe('Ben takes a rebuy of 500, from the next hand.');
    expect([table.stacks, nets(table)]).toEqual([
      [100, 0, 90],
      [0, 0, 0],
    ]);
    table.play('call');
    table.award(cy);
    expect(table.stacks).toEqual([600, 500, 200]);
    expect(table.view.ledger.map(({ boughtIn }) => boughtIn)).toEqual([600, 600, 100]);
  });

  test('approval is needed for a rebuy, and for sitting down again', () => {
    const table = new PokerTable([100, 100], { approveRebuys: true });
    const [ana, ben] = table.players;
    ben.must('rebuy', { amount: 50 });
    ana.must('owner_answer_rebuy', { playerId: ben.id, approve: false });
    expect(ana.refusal('owner_answer_rebuy', { playerId: ben.id, approve: true })).toBe('NO_REQUEST');
    ben.must('leave_seat');
    ben.must('take_seat', { username: 'Ben', startingStack: 300 });
    expect(table.view.players[1]).toMatchObject({ stack: 0, requestedChips: 300 });
    ana.must('owner_answer_rebuy', { playerId: ben.id, approve: true });
    expect(table.view.ledger).toMatchObject([{}, { boughtIn: 400, cashedOut: 100, net: 0 }]);
  });

  test('a bare adjustment is a buy-in or a cash-out, and a move changes both nets', () => {
    const table = new PokerTable([100, 100]);
    const [ana, ben] = table.players;
    ana.must('owner_adjust_stack', { playerId: ben.id, newStack: 150 });
    ana.must('owner_adjust_stack', { playerId: ben.id, newStack: 130 });
    expect(ben.room.notice.text).toBe("Ana set Ben's stack to 130: a cash-out of 20.");
    expect(nets(table)).toEqual([0, 0]);
    move(table, ana, ben, 30);
    expect(nets(table)).toEqual([-30, 30]);
    const tooMuch = { playerId: ben.id, newStack: 231, otherPlayerId: ana.id };
    expect(ana.refusal('owner_adjust_stack', tooMuch)).toBe('INVALID_AMOUNT');
  });

  test('an adjustment during a hand needs confirming, and outlives a misdeal', () => {
    const table = new PokerTable([100, 100]);
    const adjustment = { playerId: table.host.id, newStack: 195 };
    table.deal();
    expect(table.host.refusal('owner_adjust_stack', adjustment)).toBe('CONFIRMATION_REQUIRED');
    table.host.must('owner_adjust_stack', { ...adjustment, confirm: true });
    expect(table.view.turn.maxTo).toBe(200);
    table.host.must('owner_end_hand');
    expect(table.stacks).toEqual([200, 100]);
  });

  test('a state whose chips do not add up refuses every command', () => {
    const table = new PokerTable([100, 100]);
    table.state.games.poker.seats[0].stack += 1;
    expect(table.host.refusal('owner_start_hand')).toBe('CHIPS_NOT_CONSERVED');
  });
});

describe('settling up', () => {
  function sevenPlayers() {
    const table = new PokerTable(Array(7).fill(1000), { chipValue: { ...EUROS, chips: 3000 } });
    const [ana, ben, cy, di, eve, fay] = table.players;
    for (const [from, to, chips] of [
      [ben, ana, 500],
      [cy, ana, 200],
      [di, eve, 331],
      [fay, eve, 1],
    ]) {
      move(table, from, to, chips);
    }
    ben.must('leave_seat');
    ana.must('owner_kick_player', { playerId: eve.id });
    return table;
  }

  test('seven players all reach zero, with one gone early, one removed and one level', () => {
    const table = sevenPlayers();
    expect(table.view.ledger.map(({ money }) => money)).toEqual([233, -167, -67, -110, 111, 0, 0]);
    table.host.must('owner_end_night');
    expect(table.view.settlement.every(({ money }) => money > 0)).toBe(true);
    while (table.view.settlement.length > 0) {
      const [first, ...rest] = table.view.settlement;
      table.host.must('mark_paid', first);
      expect(table.view.settlement).toEqual(rest);
      expect(table.host.refusal('mark_paid', first)).toBe('PAYMENT_NOT_FOUND');
    }
    expect(table.view.ledger.map(({ money, paidMoney }) => money + paidMoney)).toEqual(Array(7).fill(0));
  });

  test('it uses the last finished hand, and a ticked-off payment stays paid', () => {
    const table = new PokerTable([100, 100, 100]);
    const [, ben, cy] = table.players;
    table.foldRound();
    table.deal('raise 50');
    const due = { from: ben.id, to: cy.id, amount: 5, money: null };
    expect(table.view.settlement).toEqual([due]);
    expect(table.player('Di').refusal('mark_paid', due)).toBe('OWNER_ONLY');
    ben.must('mark_paid', due);
    table.host.must('owner_end_hand');
    table.host.must('owner_update_config', { chipValue: EUROS });
    expect(table.view.settlement).toEqual([]);
  });

  test('someone who has paid up is never asked for a cent because of how later play rounds', () => {
    const table = new PokerTable(Array(4).fill(1000), { chipValue: { ...EUROS, chips: 3000 } });
    const [ana, ben, cy, di] = table.players;
    move(table, ben, cy, 500);
    ben.must('leave_seat');
    ben.must('mark_paid', table.view.settlement[0]);
    for (const [from, to] of [
      [cy, di],
      [di, ana],
      [cy, ana],
      [cy, di],
      [ana, di],
      [di, cy],
      [di, ana],
    ]) {
      move(table, from, to, 100);
      expect(table.view.ledger[1]).toMatchObject({ money: -167, paidMoney: 167 });
      expect(table.view.settlement.flatMap((due) => [due.from, due.to])).not.toContain(ben.id);
    }
  });

  test('a new chip value revalues the nets, and not what was paid', () => {
    const table = new PokerTable([1000, 1000], { chipValue: EUROS });
    const [ana, ben] = table.players;
    move(table, ben, ana, 500);
    ben.must('mark_paid', table.view.settlement[0]);
    ana.must('owner_update_config', { chipValue: { ...EUROS, money: 400 } });
    expect(table.view.settlement).toMatchObject([{ from: ana.id, to: ben.id, money: 300 }]);
  });

  test('an ended night can be given a chip value, but not another one', () => {
    const table = new PokerTable([100, 100]);
    table.foldRound();
    table.host.must('owner_end_night');
    const refusal = (chipValue) => table.host.refusal('owner_update_config', { chipValue });
    expect([EUROS, EUROS, { ...EUROS, money: 5000 }, null].map(refusal)).toEqual([
      undefined,
      undefined,
      'NIGHT_ENDED',
      'NIGHT_ENDED',
    ]);
  });

  test('the currency stays once money has changed hands', () => {
    const table = sevenPlayers();
    table.host.must('mark_paid', table.view.settlement[0]);
    expect(table.host.refusal('owner_update_config', { chipValue: null })).toBe('PAYMENTS_MADE');
  });

  test('ending the night fixes the result, and the same table starts an empty ledger', () => {
    const table = new PokerTable([100, 100], { smallBlind: 10, bigBlind: 20 });
    const [ana, ben] = table.players;
    table.foldRound();
    expect(ana.refusal('owner_same_table')).toBe('NIGHT_NOT_ENDED');
    ana.must('owner_end_night');
    expect(table.view).toMatchObject({ stage: 'ended', ledger: [{ cashedOut: 90 }, { cashedOut: 110 }] });
    expect([ben.refusal('rebuy'), ana.refusal('owner_start_hand')]).toEqual(['NIGHT_ENDED', 'NIGHT_ENDED']);
    ana.must('owner_same_table');
    expect(table.view).toMatchObject({
      stage: 'lobby',
      night: 2,
      ledger: [],
      settlement: [],
      seated: [ana.id, ben.id],
    });
    expect(table.view.blinds.bigBlind).toBe(20);
    expect(records(table, 'night').at(-1)).toMatchObject({
      night: 1,
      settlement: [{ from: ana.id, amount: 10 }],
    });
  });

  test('a chip value given after the night has ended is in its result', () => {
    const table = new PokerTable([100, 100]);
    table.foldRound();
    table.host.must('owner_end_night');
    table.host.must('owner_update_config', { chipValue: EUROS });
    table.host.must('owner_same_table');
    expect(table.view.earlier).toMatchObject([{ night: 1, chipValue: EUROS, settlement: [{ money: 5 }] }]);
  });
});

describe('undo', () => {
  test('goes back from the next hand to a wrong award, restoring stacks, button and the busted player', () => {
    const table = new PokerTable([100, 50, 100]);
    const [ana, ben] = table.players;
    table.deal('raise 50', 'call', 'fold');
    const { players, pots, dealerButtonSeat, ledger } = table.view;
    const { eventId } = table.award(ana);
    table.deal('call');
    ana.must('owner_undo', { eventId });
    expect(table.view).toMatchObject({ phase: 'showdown', players, pots, dealerButtonSeat, ledger });
    table.award(ben);
    expect(records(table, 'hand')).toMatchObject([
      { number: 1, stacks: [{ net: -50 }, { net: 60 }, { net: -10 }] },
    ]);
  });

  test('can pay someone who has since left the room, and then cashes them out once', () => {
    const table = new PokerTable([100, 50, 100]);
    const [ana, ben] = table.players;
    table.deal('raise 50', 'call', 'fold');
    const { eventId } = table.award(ana);
    ben.must('player_leave');
    ana.must('owner_undo', { eventId });
    table.award(ben);
    expect(table.view.seated).not.toContain(ben.id);
    expect(records(table, 'ledger').slice(3)).toMatchObject([
      { type: 'cash-out', playerId: ben.id, chips: 110 },
    ]);
  });

  test.each([
    ['owner_update_config', { ante: 1 }],
    ['owner_end_night', {}],
  ])('a stand-in cannot undo the host’s %s', (type, payload) => {
    const table = new PokerTable([100, 100]);
    const [ana, ben] = table.players;
    table.foldRound();
    ana.must(type, payload);
    ana.hangUp();
    table.wait(2 * 60_000);
    expect([ben.room.standInId, ben.refusal('owner_undo')]).toEqual([ben.id, 'OWNER_ONLY']);
    expect(table.phone('Ana').refusal('owner_undo')).toBeUndefined();
  });

  test('steps back one at a time past a removal', () => {
    const table = new PokerTable([100, 100, 100]);
    table.deal('call');
    table.host.must('owner_kick_player', { playerId: table.players[1].id });
    for (let step = 0; step < 3; step++) table.host.must('owner_undo');
    expect(table.view).toMatchObject({ phase: 'lobby', players: [{}, { stack: 100, leaving: true }, {}] });
    table.deal();
    expect(table.view.ledger[1]).toMatchObject({ cashedOut: 100, net: 0 });
  });
});

test('a hand’s record holds its moves, its pots and every stack', () => {
  const table = new PokerTable([100, 100, 100]);
  table.deal('raise 30', 'fold', 'fold');
  expect(records(table, 'hand')).toMatchObject([
    {
      ...{ number: 1, reason: 'all_folded', bigBlind: 10, dealerButtonSeat: 1 },
      moves: [
        { playerId: 'p1', street: 'preflop', action: 'raise', amount: 30 },
        { action: 'fold' },
        { action: 'fold' },
      ],
      awards: [{ amount: 25, winnerPlayerIds: ['p1'] }],
      players: [{ before: 100, after: 95 }, { after: 90 }, { after: 115, folded: false }],
    },
  ]);
});

test('hand 2,000 stores and sends about as many bytes as hand 10', () => {
  const table = new PokerTable([10_000, 10_000]);
  const bytesOfNextHand = () => {
    const firstRow = table.room.journal.lastRow + 1;
    table.host.frames = [];
    table.foldRound();
    const parts = [table.store.rows(firstRow, firstRow + 1), table.host.frames, table.state, table.view];
    return parts.map((part) => JSON.stringify(part).length);
  };
  const bytesAt = (number) => {
    while (table.view.handNumber < number) table.foldRound();
    return bytesOfNextHand();
  };
  const early = bytesAt(10);
  for (const [index, bytes] of bytesAt(2000).entries()) expect(bytes / early[index]).toBeCloseTo(1, 1);
});
