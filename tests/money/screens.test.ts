import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { standingsOf } from '#app/games/poker/ledger/standings.ts';
import { nightSoFar } from '#app/games/poker/night/night-so-far.ts';
import { nightChart } from '#app/games/poker/results/chart-lines.ts';
import { handsCsv, ledgerCsv } from '#app/games/poker/results/spreadsheets.ts';
import { recordsIn, walkWinner } from '#shared/games/poker/night/records.ts';
import { PokerTable, wholeHistory } from '../support/poker-table.ts';

const handsOf = ({ host }) => recordsIn(wholeHistory(host, 'hand'), 'hand');

function drawn(table, id) {
  const lines = nightChart(nightSoFar(table.view), handsOf(table), 'stack', table.view.seated);
  return lines.find(({ playerId }) => playerId === id).runs.flatMap((run) => run.map(({ amount }) => amount));
}

/** Ana is paid 300 of Cy's by mistake. */
function mistake() {
  const chipValue = { currency: 'EUR', decimals: 2, chips: 1000, money: 4000 };
  const table = new PokerTable([1000, 1000, 1000], { chipValue });
  table.deal('raise 300', 'fold', 'call');
  table.checkDown();
  const { handId } = table.view;
  table.award(table.host);
  const potWinners = [{ potId: 'main', winnerPlayerIds: ['p3'] }];
  return { table, correct: () => table.host.must('owner_correct_winner', { handId, potWinners }) };
}

test('the Stacks chart draws a corrected hand as it should have been', () => {
  const { table, correct } = mistake();
  correct();
  expect([drawn(table, 'p1'), drawn(table, 'p3')]).toEqual([
    [1000, 700],
    [1000, 1305],
  ]);
});

test('a correction beyond a stack ends its line at 0, and is not shown as a buy-in', () => {
  const { table, correct } = mistake();
  table.deal('raise 900', 'fold', 'call');
  table.checkDown();
  table.award(table.players[1]);
  correct();
  const ana = standingsOf(nightSoFar(table.view)).find(({ line }) => line.playerId === 'p1');
  expect([table.stacks[0], drawn(table, 'p1')]).toEqual([0, [1000, 700, 0]]);
  expect(ana).toMatchObject({ paidIn: 4000, shortfall: 800, net: -4800 });
});

test('a walk with a dead small blind is won by the big blind', () => {
  const table = new PokerTable([1000, 1000, 1000, 1000]);
  table.foldRound();
  table.players[2].must('leave_seat');
  table.foldRound();
  const walk = handsOf(table).at(-1);
  const csv = handsCsv(nightSoFar(table.view), [walk], String, ({ key }) => key);
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect([walk.awards, walkWinner(walk)]).toEqual([[], 'p4']);
  expect(data.map(({ outcome }) => outcome).sort()).toEqual(['folded', 'folded', 'won']);
});

test('stakes in money are exported as money, with their currency', () => {
  const chipValue = { chips: 1, money: 1, currency: 'EUR', decimals: 2 };
  const table = new PokerTable([5000, 5000], { chipValue, smallBlind: 25, bigBlind: 50 });
  table.deal('raise 2050', 'fold');
  const night = nightSoFar(table.view);
  const firstRow = (csv) => Papa.parse(csv, { header: true }).data[0];
  const rows = Papa.parse(
    handsCsv(night, handsOf(table), String, () => ''),
    { header: true },
  ).data;
  expect(rows.find(({ player }) => player === 'p1')).toMatchObject({
    'small blind': '0.25',
    before: '50',
    after: '50.5',
    change: '0.5',
    actions: 'raise €20.50',
    currency: 'EUR',
  });
  const entries = recordsIn(wholeHistory(table.host, 'ledger'), 'ledger');
  expect(firstRow(ledgerCsv(night, entries, String))).toMatchObject({
    chips: '',
    money: '50',
    currency: 'EUR',
  });
});
