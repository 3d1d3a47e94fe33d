import { expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';

function openPot(stacks = [100, 100, 100]) {
  const table = new PokerTable(stacks, { variant: 'open-pot' });
  table.deal();
  return table;
}

test('chips move in any order, and closing the pot brings the ledger up to date', () => {
  const table = openPot([100, 100, 3]);
  const [ana, ben, cy] = table.players;
  ana.must('owner_ante_up');
  const { revision: moment } = table.view;
  ben.must('put_in', { amount: 40 }, { moment });
  cy.must('take_from_pot', { amount: 20 }, { moment });
  ana.must('pay_player', { playerId: ben.id, to: cy.id, amount: 5 }, { moment });
  expect([table.stacks, table.pots]).toEqual([[95, 50, 25], [[33, 'Ana', 'Ben', 'Cy']]]);
  expect(table.view.notice.text).toBe('Ben pays Cy 5. Entered by Ana.');
  const potWinners = [{ potId: 'main', winnerPlayerIds: [ana.id] }];
  expect(ana.send('owner_select_winners', { potWinners }, { moment }).error.code).toBe('STALE_MOMENT');
  table.award(ana);
  expect(table.view.ledger.map(({ net }) => net)).toEqual([28, -50, 22]);
});

test('nobody moves chips that are not there, or another’s', () => {
  const table = openPot();
  const [ana, ben, cy] = table.players;
  expect([
    ben.refusal('put_in', { amount: 101 }),
    ben.refusal('put_in', { amount: -5 }),
    ben.refusal('take_from_pot', { amount: 1 }),
    ben.refusal('pay_player', { to: cy.id, amount: 0.5 }),
  ]).toEqual(Array(4).fill('INVALID_AMOUNT'));
  expect(ben.refusal('pay_player', { to: ben.id, amount: 1 })).toBe('INVALID_MOVE');
  expect(ben.refusal('put_in', { playerId: cy.id, amount: 1 })).toBe('OWNER_ONLY');
  expect(ana.refusal('owner_end_hand', { outcome: 'showdown' })).toBe('BETTING_CLOSED');
  ana.must('owner_select_winners', { potWinners: [], deal: true, game: { variant: 'holdem' } });
  expect(ben.refusal('put_in', { amount: 1 })).toBe('NOT_OPEN_POT');
});

test('a rebuy and a newcomer play at once, undo takes back one move, and a misdeal all of them', () => {
  const table = openPot();
  const [ana, ben] = table.players;
  ben.must('put_in', { amount: 100 });
  ben.must('rebuy', { amount: 50 });
  const di = table.seat('Di', { startingStack: 10 });
  di.must('take_from_pot', { amount: 60 });
  ben.must('put_in', { amount: 50 });
  ana.must('owner_undo');
  expect([table.stacks, table.pots]).toEqual([[100, 50, 100, 70], [[40, 'Ana', 'Ben', 'Cy', 'Di']]]);
  expect(ana.refusal('owner_adjust_stack', { playerId: di.id, newStack: 0, confirm: true })).toBe(
    'HAND_IN_PROGRESS',
  );
  ana.must('owner_end_hand');
  expect(table.stacks).toEqual([100, 150, 100, 10]);
});

test('someone who leaves is out of the pot, and is cashed out with their winnings when it closes', () => {
  const table = openPot();
  const [ana, ben] = table.players;
  ana.must('pay_player', { to: ben.id, amount: 30 });
  ben.must('leave_seat');
  ana.must('owner_ante_up', { amount: 10 });
  expect(table.pots).toEqual([[20, 'Ana', 'Cy']]);
  table.award(ana);
  expect(table.view.ledger[1]).toMatchObject({ cashedOut: 130, net: 30 });
});
