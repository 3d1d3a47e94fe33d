import { expect, test } from 'vitest';
import { oldRoom } from '../../../tests/fixtures/old-room.ts';
import { checkMoney } from '../../../tests/support/poker-money.ts';
import { passive, winnersBy } from '../../../tests/support/poker-table.ts';
import { fromFormat1 } from './migrate.ts';

test.each(['poker-ended', 'poker-mid-hand', 'poker-tournament'])('%s shows the money it showed', (name) => {
  const { phones, stored } = oldRoom(name);
  const { ledger, settlement } = stored.seenByAna;
  expect(phones[0].room).toMatchObject({ ledger, settlement });
  checkMoney(phones[0].room);
});

test('a payment ticked off after its night ended stands, and the rest can still be ticked', () => {
  const [ana] = oldRoom('poker-mid-hand').phones;
  const { settlement } = oldRoom('poker-ended').stored.seenByAna;
  expect(ana.room.earlier).toMatchObject([{ settlement, payments: [{}] }, { payments: [] }]);
  ana.must('mark_paid', { ...settlement[0], night: 1 });
  ana.must('unmark_paid', ana.room.earlier[0].payments[0]);
  checkMoney(ana.room);
});

test('undo into format 1, and into its earlier nights, keeps every payment', () => {
  const { phones, stored } = oldRoom('poker-mid-hand');
  const [ana] = phones;
  const firstHand = stored.history.findLast(({ records }) => records.some(({ kind }) => kind === 'hand'));
  const payments = [...ana.room.earlier, ana.room].flatMap((night) => night.payments);
  ana.must('owner_undo', { eventId: firstHand.eventId });
  expect([ana.room.night, payments.length, ana.room.payments]).toEqual([1, 2, payments]);
  checkMoney(ana.room);
});

test('a finished tournament keeps its nets, and its cash game costs what its entry did', () => {
  const line = (playerId, money) => ({ playerId, boughtIn: 10_000, money });
  const results = [
    { playerId: 'p1', place: 1, prize: 12_501 },
    { playerId: 'p2', place: 2, prize: 7499 },
  ];
  const stored = {
    seats: [],
    night: 2,
    settings: { buyIn: 1000, chipValue: { chips: 10_000, money: 2000, currency: 'EUR', decimals: 2 } },
    ledger: [line('p1', 500), line('p2', -500)],
    tournament: { startingStack: 10_000, out: [], results },
  };
  expect(fromFormat1(stored, () => []).tournament).toMatchObject({
    results: [
      { money: 2500, chopped: true },
      { money: 1500, chopped: true },
    ],
    cashValue: { chips: 1000, money: 2000 },
  });
});

test('a hand from format 1 is played out as hold’em, and any game can follow it', () => {
  const [ana] = oldRoom('poker-mid-hand').phones;
  expect(ana.room).toMatchObject({ isPlain: true, playing: { variant: 'holdem', limit: 'no-limit' } });
  while (ana.room.turn) {
    ana.must('owner_act_for', { playerId: ana.room.waitingOn[0], action: passive(ana.room.turn) });
  }
  const potWinners = winnersBy(ana.room, [ana.room.seated]);
  ana.must('owner_select_winners', { potWinners, deal: true, game: { variant: 'stud' } });
  expect(ana.room.phase).toBe('third');
});
