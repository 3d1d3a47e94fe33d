import { expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';
import { costOfLeaving } from './cost-of-leaving.ts';

const costs = (table) =>
  table.players.map(({ id }) => costOfLeaving(table.view, id)?.replace(/\p{Cf}/gu, ''));

test('at a showdown, it names the pot that is given up, and an all-in hand stays', () => {
  const table = new PokerTable([500, 500, 50, 500]);
  table.deal('fold', 'raise 100', 'call', 'call');
  table.checkDown();
  expect(costs(table)).toEqual([
    'Ana’s hand is folded, which gives up the pot of 250. The chips are cashed out.',
    'Ben’s hand is folded, which gives up the pot of 250. The chips are cashed out.',
    'Cy is all-in, and stays in this hand. The chips are cashed out.',
    'The chips are cashed out.',
  ]);
});

test('a tournament gives the entry back until it starts, and an ended night costs nothing', () => {
  const table = new PokerTable([500, 500]);
  const levels = [{ kind: 'blinds', smallBlind: 5, bigBlind: 10, ante: 0, bigBlindAnte: 0, minutes: 10 }];
  table.host.must('owner_set_tournament', { startingStack: 300, levels });
  expect(costs(table)[0]).toBe('The entry is given back.');
  table.foldRound();
  expect(costs(table)[0]).toBe('This gives up the tournament.');
  table.players[1].must('leave_seat');
  expect(costs(table)).toEqual([undefined, undefined]);
});
