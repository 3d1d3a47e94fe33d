import Papa from 'papaparse';
import { afterEach, expect, test, vi } from 'vitest';
import { stepsOf } from '#app/lib/finale/finale.ts';
import { nightSoFar } from '#app/games/poker/night/night-so-far.ts';
import * as feats from '#app/games/poker/results/feats.ts';
import { pokerFinale } from '#app/games/poker/results/poker-finale.ts';
import { handsCsv, ledgerCsv } from '#app/games/poker/results/spreadsheets.ts';
import { randomBelow, shuffled } from '#shared/random.ts';
import { potsOf } from '#shared/games/poker/night/corrections.ts';
import { recordsIn } from '#shared/games/poker/night/records.ts';
import { PokerTable, wholeHistory } from '../support/poker-table.ts';
import { seededRandom } from '../support/random.ts';
import { checkFinale, highlightsChecked } from './finale-checks.ts';

const recordsAt = ({ host }) => ['hand', 'ledger'].map((kind) => recordsIn(wholeHistory(host, kind), kind));
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

function finaleAt(table) {
  const night = nightSoFar(table.view);
  return pokerFinale(night, feats.featsOf(night, ...recordsAt(table)), (id) => id);
}

const steps = (table) =>
  stepsOf(finaleAt(table)).map(({ place, named, score }) => [place, named.map(({ id }) => id).join(), score]);
const told = (table) =>
  finaleAt(table).highlights.map(({ title, figure, detail }) => `${title}: ${figure}, ${detail}`);

test('the podium and highlights follow a corrected winner, its undo and its redo', () => {
  const chipValue = { currency: 'EUR', decimals: 2, chips: 1000, money: 1000 };
  const table = new PokerTable([1000, 1000, 1000], { chipValue });
  expect(finaleAt(table)).toMatchObject({ finishers: [], highlights: [] });
  table.deal('raise 300', 'call', 'call');
  table.checkDown();
  const { handId } = table.view;
  table.award(table.host);
  const before = [steps(table), told(table)];
  expect(before[0]).toEqual([
    [1, 'p1', '+€6.00'],
    [2, 'p2,p3', '−€3.00'],
  ]);
  expect(before[1]).toContain('Biggest pot: €9.00, Won by p1 in hand 1');

  table.host.must('owner_correct_winner', {
    handId,
    potWinners: [{ potId: 'main', winnerPlayerIds: ['p2', 'p3'] }],
  });
  const after = [steps(table), told(table)];
  expect(after[0]).toEqual([
    [1, 'p2,p3', '+€1.50'],
    [3, 'p1', '−€3.00'],
  ]);
  expect(after[1]).toContain('Biggest pot: €9.00, Won by p2 and p3 in hand 1');
  table.host.must('owner_undo');
  expect([steps(table), told(table)]).toEqual(before);
  table.host.must('owner_redo');
  expect([steps(table), told(table)]).toEqual(after);
});

test('a side pot that is less than its winner put in wins no hand', () => {
  const table = new PokerTable([1000, 1000, 800]);
  table.deal('all-in', 'all-in', 'all-in');
  const { handId, pots } = table.view;
  const paying = (...ids) => pots.map(({ id }, at) => ({ potId: id, winnerPlayerIds: [ids[at]] }));
  table.host.must('owner_select_winners', { potWinners: paying('p2', 'p2') });
  table.host.must('owner_correct_winner', { handId, potWinners: paying('p3', 'p1') });
  expect(told(table)).toContain('Biggest pot: 2,400 chips, Won by p3 in hand 1');
  expect(table.host.history().entries[0].lines[1]).toMatch(/ gets 2400/);
  const rows = rowsOf(handsCsv(nightSoFar(table.view), recordsAt(table)[0], String, ({ key }) => key));
  expect(rows.map(({ player, outcome }) => `${player} ${outcome}`).sort()).toEqual([
    'p1 split',
    'p2 lost',
    'p3 won',
  ]);
});

test('the best comeback is from the deepest hole, not the biggest win', () => {
  const table = new PokerTable([2000, 2000, 2000]);
  for (const [raise, winner] of [
    [500, 0],
    [200, 1],
    [600, 2],
  ]) {
    table.deal(`raise ${raise}`, 'call', 'call');
    table.checkDown();
    table.award(table.players[winner]);
  }
  expect(told(table)).toContain('Best comeback: From −\u2060700 to +\u2060500, p3');
});

/** One cash night of big swings, which the seasons in nights.ts are too short for. It is checked after every tap. */
function playLongNight(seed) {
  const random = seededRandom(seed);
  const chipValue = seed % 2 ? { currency: 'EUR', decimals: 2, chips: 700, money: 1000 } : null;
  const table = new PokerTable([2000, 2000, 2000], { chipValue });
  const { host } = table;
  const pick = (items) => items[randomBelow(items.length, random)];

  function playHand() {
    const shortest = Math.min(...table.stacks);
    if (shortest < 100) return undo();
    table.deal(`raise ${20 + randomBelow(Math.floor(shortest / 2), random)}`, pick(['call', 'fold']), 'call');
    table.checkDown();
    host.must('owner_select_winners', { potWinners: anyWinners(table.view.pots) });
  }

  const anyWinners = (pots) =>
    pots.map(({ id, eligiblePlayerIds }) => ({
      potId: id,
      winnerPlayerIds: shuffled(eligiblePlayerIds, random).slice(0, pick([1, 1, 1, 2])),
    }));

  function correct(hand = pick(recordsAt(table)[0])) {
    if (hand)
      host.send('owner_correct_winner', { handId: hand.handId, potWinners: anyWinners(potsOf(hand)) });
  }

  function undo() {
    host.send('owner_undo');
    if (table.view.handId && random() < 0.5)
      host.must('owner_select_winners', { potWinners: anyWinners(table.view.pots) });
    else host.send('owner_redo');
  }

  for (let tap = 0; tap < 25; tap++) {
    pick([playHand, playHand, playHand, correct, undo])();
    const night = nightSoFar(table.view);
    const [hands, entries] = recordsAt(table);
    const sheets = [ledgerCsv(night, entries, String), handsCsv(night, hands, String, ({ key }) => key)];
    checkFinale(night, hands, entries, ...sheets.map(rowsOf));
  }
}

const playLongNights = () => [1, 2, 3, 4].forEach(playLongNight);

test('through corrections, undo and redo, they agree with the ledger, the chart and the spreadsheets', () => {
  playLongNights();
  expect([...highlightsChecked]).toEqual(expect.arrayContaining(['Best comeback', 'Hottest streak']));
});

const { featsOf } = feats;
afterEach(() => vi.restoreAllMocks());

test.each([
  ['ignore corrections', (night, ...records) => featsOf({ ...night, corrections: [] }, ...records)],
  ['miss the first hand', (night, hands, entries) => featsOf(night, hands.slice(1), entries)],
])('that fails if highlights %s', (_, broken) => {
  vi.spyOn(feats, 'featsOf').mockImplementation(broken);
  expect(playLongNights).toThrow(/highlight is untrue/);
});
