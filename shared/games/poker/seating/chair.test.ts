import { expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';

const order = ({ view }) => view.players.map(({ username }) => username).join(' ');

test('a newcomer takes their real chair, and the blinds go on as they would have', () => {
  const table = new PokerTable([100, 100, 100, 100]);
  table.foldRound();
  table.seat('Zed', { afterPlayerId: table.host.id });
  expect(order(table)).toBe('Ana Zed Ben Cy Di');
  expect(table.positions).toEqual([3, 4, 5]);
});

test('during a hand the move waits for its end, and once dealt in they stay put', () => {
  const table = new PokerTable([100, 100, 100]);
  const [ana, ben] = table.players;
  table.deal();
  const zed = table.seat('Zed');
  expect(zed.refusal('choose_chair', { afterPlayerId: zed.id })).toBe('INVALID_ORDER');
  zed.must('choose_chair', { afterPlayerId: ana.id });
  expect(table.view.players[3]).toMatchObject({ username: 'Zed', sitsAfter: ana.id });
  table.play('fold', 'fold');
  expect(order(table)).toBe('Ana Zed Ben Cy');
  table.deal();
  expect(zed.room.you.seats[zed.id].mayChooseChair).toBe(false);
  expect(zed.refusal('choose_chair', { afterPlayerId: ben.id })).toBe('ALREADY_SEATED');
});
