import { describe, expect, test } from 'vitest';
import { PokerTable, wholeHistory } from '../../../../tests/support/poker-table.ts';
import { previewShowdown, winningsOf, withRemainder } from '../hand/showdown.ts';
import { recordsIn } from '../night/records.ts';
import { PLAIN_GAME, sharesOf } from './variants.ts';

const HI_LO = { variant: 'omaha-hi-lo', limit: 'no-limit' };
/** "ab c" is a and b tied, then c. A dash is "No low". */
const ranked = (taps) => taps.split(' ').map((tied) => [...tied.replace('-', '')]);
const potsOf = (pots) =>
  Object.entries(pots).map(([ids, amount]) => ({ id: ids, amount, eligiblePlayerIds: [...ids] }));

function winnersAt({ view }, ...rankings) {
  const ids = rankings.map((ranking) => ranking.map((tied) => [tied].flat().map(({ id }) => id)));
  return previewShowdown(view.pots, view.shares, ids).potWinners;
}

test.each([
  ['a quartered pot gives its odd chip to high', HI_LO, 1, { ab: 101 }, ['a', 'ab'], [76, 25, 0]],
  ['a side pot with no low goes whole to high', HI_LO, 1, { abc: 300, bc: 200 }, ['b', 'a -'], [150, 350, 0]],
  ['the first of three runs gets the odd chip', {}, 3, { ab: 100 }, ['a', 'b', 'a'], [67, 33, 0]],
  ['and so does the first of two boards', { boards: 2 }, 1, { ab: 31 }, ['b', 'a'], [15, 16, 0]],
  [
    'a board with no low is its high’s',
    { ...HI_LO, boards: 2 },
    1,
    { abc: 100 },
    ['a', '-', 'b', 'c'],
    [50, 25, 25],
  ],
])('%s', (_, game, runs, pots, taps, won) => {
  const shares = sharesOf({ ...PLAIN_GAME, ...game }, runs);
  const { ask, awards } = previewShowdown(potsOf(pots), shares, taps.map(ranked));
  expect([ask, ...[...'abc'].map((id) => winningsOf(awards, id))]).toEqual([null, ...won]);
});

test('the dealer is asked for every high and then every low, but only where it is not known', () => {
  const shares = sharesOf({ ...PLAIN_GAME, ...HI_LO });
  const asked = (...taps) => {
    const { ask } = previewShowdown(potsOf({ abc: 30, bc: 20, c: 5 }), shares, taps.map(ranked));
    return ask && `${ask.share.half} ${ask.pot.id}`;
  };
  expect([asked(), asked('a'), asked('b'), asked('b', 'a'), asked('b', '-')]).toEqual([
    ...['high abc', 'high bc', 'low abc', 'low bc'],
    null,
  ]);
});

test('an uneven split fills in what is left', () => {
  expect(withRemainder(101, [null, 40, null])).toEqual([31, 40, 30]);
  expect(withRemainder(10, [40, null])).toEqual([40, 0]);
});

describe('at the table', () => {
  function hiLoShowdown() {
    const table = new PokerTable([100, 200, 200], HI_LO);
    table.deal('all-in', 'all-in', 'call');
    return table;
  }

  test('each share is paid and logged, and can be corrected later', () => {
    const table = hiLoShowdown();
    const [ana, ben, cy] = table.players;
    const { handId } = table.view;
    const [wrong, right] = [winnersAt(table, [ben], [ana, []]), winnersAt(table, [ben], [[ben, cy]])];
    ana.must('owner_select_winners', { potWinners: wrong });
    expect(table.stacks).toEqual([150, 350, 0]);
    expect(ana.history({}).entries[0].lines).toContain('Ana wins the main pot (Low), 150.');
    ana.must('owner_correct_winner', { handId, potWinners: right });
    expect(table.stacks).toEqual([0, 375, 125]);
  });

  test('every high is named once, and no share that the game lacks', () => {
    const table = hiLoShowdown();
    const [high, low, side] = winnersAt(table, [table.players[1]], [table.host, []]);
    const whole = { ...high, share: undefined };
    for (const main of [[low], [high, high], [high, { ...low, share: { board: 2 } }], [whole, low], []]) {
      const potWinners = [...main, side];
      expect(table.host.refusal('owner_select_winners', { potWinners })).toBe('INVALID_WINNERS');
    }
    table.host.must('owner_select_winners', { potWinners: [whole, side] });
    expect(table.stacks).toEqual([0, 500, 0]);
  });

  test('an all-in can be run three times, but not one on the river', () => {
    const table = new PokerTable([50, 50], { runItTwice: true });
    const [ana, ben] = table.players;
    table.deal('call', 'check', 'all-in');
    expect(ana.refusal('owner_run_it', { times: 2 })).toBe('NOT_ALL_IN');
    table.play('call');
    ana.must('owner_run_it', { times: 3 });
    expect(table.view.instruction).toBe('Deal the turn and river three times, then show your cards');
    ana.must('owner_select_winners', { potWinners: winnersAt(table, [ana], [ben], [ana]) });
    expect(table.stacks).toEqual([67, 33]);
    table.deal('call', ...Array(5).fill('check'), 'all-in', 'call');
    expect(table.view).toMatchObject({ phase: 'showdown', mayRunIt: false });
  });

  test('paying and dealing is one step, which pays alone when nobody is left to play', () => {
    const table = hiLoShowdown();
    const [ana, ben] = table.players;
    const { handId, pots } = table.view;
    ana.must('owner_select_winners', { potWinners: winnersAt(table, [ben], [ana, []]), deal: true });
    expect(table.view).toMatchObject({
      phase: 'preflop',
      handNumber: 2,
      lastHand: null,
      justPaid: { handId },
    });
    ana.must('owner_undo');
    expect(table.view).toMatchObject({ phase: 'showdown', pots, justPaid: null });
    expect(recordsIn(wholeHistory(ana, 'hand'), 'hand')).toEqual([]);
    ana.must('owner_select_winners', { potWinners: winnersAt(table, [ben], [[]]), deal: true });
    expect(table.view).toMatchObject({ phase: 'pre-hand', lastHand: { handId } });
  });

  test('a stand-in cannot undo past a hand that was dealt with a payout', () => {
    const table = new PokerTable([100, 100, 100]);
    const [ana, ben] = table.players;
    const { eventId } = ana.must('owner_start_hand');
    table.checkDown();
    ana.must('owner_select_winners', { potWinners: winnersAt(table, [ben]), deal: true });
    ana.hangUp();
    table.wait(3 * 60_000);
    ben.must('owner_force_fold', { playerId: ana.id });
    expect(ben.send('owner_undo', { eventId }).success).toBe(false);
    ben.must('owner_undo');
  });
});
