import { describe, expect, test } from 'vitest';
import { PokerTable, wholeHistory } from '../../../../tests/support/poker-table.ts';
import { reentriesFor } from './reentries.ts';
import { reversedBy, undoneIn } from './reversed.ts';

/** Undoes as the sheet does. Gives what the host is offered, whenever it is asked. */
function undoTo(table, eventId) {
  const { reentryIds } = reversedBy(wholeHistory(table.host), eventId);
  table.host.must('owner_undo', { eventId });
  return (isWanted?) => {
    const records = undoneIn(wholeHistory(table.host, 'ledger'), reentryIds);
    return reentriesFor(records, table.view, isWanted).map(({ reentry }) => reentry);
  };
}

/** Ben is paid a pot of 450 that was Cy's. */
function wrongAward() {
  const table = new PokerTable([1000, 1000, 1000]);
  table.deal('fold', 'raise 225', 'call');
  table.checkDown();
  return [table, table.award(table.players[1]).eventId];
}

describe('what an undo takes back', () => {
  test('is a result, the whole of later hands, and their buy-ins and cash-outs', () => {
    const [table, eventId] = wrongAward();
    table.players[2].must('leave_seat');
    table.foldRound();
    table.host.must('rebuy', { amount: 50 });
    table.deal();
    expect(reversedBy(wholeHistory(table.host), eventId)).toMatchObject({
      results: [1],
      hands: [2, 3],
      ledger: [
        { type: 'cash-out', chips: 775 },
        { type: 'top-up', chips: 50 },
      ],
    });
  });

  test('is never a payment', () => {
    const [table, eventId] = wrongAward();
    table.host.must('mark_paid', table.view.settlement[0]);
    expect(reversedBy(wholeHistory(table.host), eventId).ledger).toEqual([]);
  });
});

describe('entering again', () => {
  test('waits for the winner to be picked, and cashes out the stack as it then is', () => {
    const [table, eventId] = wrongAward();
    const [ana, , cy] = table.players;
    cy.must('leave_seat');
    table.foldRound();
    const offer = undoTo(table, eventId);
    expect(ana.refusal('owner_enter_again', { entries: offer() })).toBe('HAND_IN_PROGRESS');
    table.award(cy);
    expect(offer()).toEqual([{ type: 'stand-up', playerId: cy.id, chips: 1225 }]);
    ana.must('owner_enter_again', { entries: offer() });
    expect(table.view.ledger[2]).toMatchObject({ cashedOut: 1225, net: 225 });
    expect(table.stacks).toEqual([1000, 775]);
  });

  test('puts the table back as it was, in one step', () => {
    const table = new PokerTable([100, 100, 100]);
    const [ana, ben, cy] = table.players;
    const { eventId } = ana.must('owner_assign_button', { seatNumber: 2 });
    ben.must('rebuy', { amount: 40 });
    table.seat('Di', { seatNumber: 7, startingStack: 70 });
    cy.must('leave_seat');
    ana.must('owner_adjust_stack', { playerId: ana.id, newStack: 75 });
    const { ledger, players } = table.view;
    ana.must('owner_enter_again', { entries: undoTo(table, eventId)() });
    expect(table.view).toMatchObject({ ledger, players });
    ana.must('owner_undo');
    expect(table.stacks).toEqual([100, 100, 100]);
  });

  test('records the amounts shown or nothing, and they follow what is left out', () => {
    const table = new PokerTable([100, 100, 100]);
    const [ana, , cy] = table.players;
    const { eventId } = cy.must('rebuy', { amount: 40 });
    cy.must('leave_seat');
    const offer = undoTo(table, eventId);
    const [topUp, standUp] = offer();
    expect(standUp.chips).toBe(140);
    expect(offer(({ type }) => type !== 'top-up')[1].chips).toBe(100);
    const entries = [topUp, { ...standUp, chips: 100 }];
    expect(ana.refusal('owner_enter_again', { entries })).toBe('INVALID_AMOUNT');
    expect(cy.refusal('owner_enter_again', { entries: [topUp] })).toBe('OWNER_ONLY');
    expect(table.stacks).toEqual([100, 100, 100]);
  });

  test('offers nothing that the end of a night, or the start of the next, did', () => {
    const [table] = wrongAward();
    const { eventId } = table.host.must('owner_end_night');
    table.host.must('owner_same_table', { buyIn: true });
    table.players[1].must('rebuy');
    expect(undoTo(table, eventId)()).toEqual([]);
  });

  test('offers nothing that has happened again by itself', () => {
    const table = new PokerTable([100, 100, 100]);
    const [ana, ben, cy] = table.players;
    table.deal('call', 'call');
    table.checkDown();
    cy.must('leave_seat');
    const offer = undoTo(table, table.award(ben).eventId);
    table.award(ana);
    expect(offer()).toEqual([]);
  });

  test('offers nothing once the undo has been redone', () => {
    const table = new PokerTable([100, 100]);
    const offer = undoTo(table, table.host.must('rebuy').eventId);
    expect(offer()).toHaveLength(1);
    table.host.must('owner_redo');
    expect(offer()).toEqual([]);
  });
});
