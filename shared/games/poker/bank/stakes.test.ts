import { expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';

const CENTS = { chips: 1, money: 1, currency: 'EUR', decimals: 2 };
const logOf = ({ host }) => host.history().entries.flatMap(({ lines }) => lines);

test('stakes in money are told in money, and stay so when the table goes back to chips', () => {
  const table = new PokerTable([2000, 2000], { smallBlind: 10, bigBlind: 20, chipValue: CENTS });
  table.deal();
  expect(table.host.send('player_action', { action: 'check' }).error.message).toContain('Call €0.10 or fold');
  table.play('raise 75', 'fold');
  table.host.must('rebuy', { amount: 500 });
  table.host.must('owner_update_config', { chipValue: null });
  table.deal();
  expect(logOf(table)).toEqual(
    expect.arrayContaining([
      ...[
        'Blinds are €0.10/€0.20.',
        'Hand 1 is dealt.',
        'Ana raises to €0.75.',
        'Ana takes a top-up of €5.00.',
      ],
      'Ben posts the small blind, 10.',
    ]),
  );
});
