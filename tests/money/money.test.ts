import { afterEach, expect, test, vi } from 'vitest';
import * as chart from '#app/games/poker/results/chart-lines.ts';
import * as carrying from '#shared/games/poker/bank/carry.ts';
import * as extras from '#shared/games/poker/bank/extras.ts';
import * as reckoning from '#shared/games/poker/bank/reckon.ts';
import * as totals from '#shared/games/poker/bank/totals.ts';
import * as corrections from '#shared/games/poker/night/corrections.ts';
import * as earlier from '#shared/games/poker/night/earlier.ts';
import * as standings from '#shared/games/poker/season/standings.ts';
import * as sums from '#shared/games/poker/sums.ts';
import { highlightsChecked } from './finale-checks.ts';
import { playNights } from './nights.ts';

const TABLES = Number(process.env.MONEY_TABLES ?? 5);
const TAPS = 150;

function playTables() {
  return Array.from({ length: TABLES }, (_, index) => {
    try {
      return playNights(index + 1, TAPS);
    } catch (cause) {
      throw new Error(`Seed ${index + 1}: ${cause.message}`, { cause });
    }
  }).flat();
}

afterEach(() => vi.restoreAllMocks());

test('over whole seasons, what is asked is each net less what was paid, and every screen agrees', () => {
  expect(playTables()).toEqual(
    expect.arrayContaining([
      ...[
        'owner_undo',
        'owner_redo',
        'owner_redo',
        'owner_correct_winner',
        'owner_finish_tournament',
        'owner_same_table',
      ],
      ...['mark_paid', 'mark_paid long after', 'unmark_paid', 'owner_arrange_seats', 'leave_seat', 'rebuy'],
      ...[
        'owner_add_cost',
        'owner_remove_cost',
        'owner_roll_debts',
        'owner_unroll_debts',
        'owner_new_season',
      ],
    ]),
  );
  expect([...highlightsChecked]).toEqual(
    expect.arrayContaining([
      'Biggest pot',
      'Biggest pot in a tournament',
      'Best comeback in a tournament',
      'Most hands won',
    ]),
  );
});

const { carry } = carrying;
const { corrected } = corrections;
const { changeNight } = earlier;
const { reckon } = reckoning;
const { apportion } = sums;

test.each([
  ['undo rewinds payments', earlier, 'keepPayments', () => {}, /payment was lost/],
  [
    'a tick for an earlier night is not kept',
    earlier,
    'changeNight',
    (game, number, context, change) =>
      number === game.night
        ? changeNight(game, number, context, change)
        : changeNight({ ...game }, number, { ...context, records: () => [], record() {} }, change),
    /was lost/,
  ],
  ['a shared cost is not asked for', extras, 'asPayments', () => [], /is not what is asked/],
  [
    'a rolled debt is asked for twice',
    carrying,
    'carry',
    (debts, source, ...rest) => carry(debts, structuredClone(source), ...rest),
    /carried debt was lost or made up/,
  ],
  ['the standings forget', standings, 'seasonsWith', (seasons) => seasons, /standings disagree/],
  [
    'the Stacks chart ignores corrections',
    corrections,
    'corrected',
    (hand, made) => {
      const { stacks, ...rest } = corrected(hand, made);
      return { ...rest, stacks: stacks.map((seat, index) => ({ ...seat, stack: hand.stacks[index].stack })) };
    },
    /Stacks chart/,
  ],
  [
    'what is due ignores what was paid',
    reckoning,
    'reckon',
    (night) => {
      const unpaid = { ...night, payments: [] };
      reckon(unpaid);
      night.settlement = unpaid.settlement;
    },
    /is not what is asked/,
  ],
  [
    'prizes are rounded up',
    sums,
    'apportion',
    // Only the pricing of prizes has a weight for everyone, the unpaid places too.
    (total, weights) =>
      weights.includes(0)
        ? apportion(total, weights).map((share) => share && share + 1)
        : apportion(total, weights),
    /not sum to/,
  ],
  ['history ignores corrections', corrections, 'corrected', (hand) => hand, /hands and the ledger disagree/],
  [
    'the chart ends at the last hand',
    chart,
    'nightChart',
    (night, hands) => [
      ...chart.chartLines(hands, 'net'),
      ...night.ledger.map(({ playerId }) => ({ playerId, last: { amount: 0 } })),
    ],
    /Screens disagree/,
  ],
  ['the scoreboard forgets', totals, 'withNight', (kept) => kept, /scoreboard disagrees/],
])('it fails if %s', (_, module, name, sabotaged, complaint) => {
  vi.spyOn(module, name).mockImplementation(sabotaged);
  expect(playTables).toThrow(complaint);
});
