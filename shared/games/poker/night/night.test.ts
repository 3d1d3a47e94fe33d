import { describe, expect, test } from 'vitest';
import { PokerTable, wholeHistory } from '../../../../tests/support/poker-table.ts';
import { recordsIn } from './records.ts';
import { blindSchedule } from '../tournament/schedule.ts';
import { proposeChop } from '../tournament/prizes.ts';
import { corrected } from './corrections.ts';

const EURO = { currency: 'EUR', decimals: 2 };
const TWENTY = { ...EURO, chips: 1000, money: 2000 };
const levels = blindSchedule({ players: 5, startingStack: 1000, hours: 2 });
const records = (table, kind) => recordsIn(wholeHistory(table.host, kind), kind);
const log = (table) =>
  wholeHistory(table.host)
    .flatMap(({ lines }) => lines)
    .join(' ')
    .replace(/\p{Cf}/gu, '');
const nets = (table) => table.view.ledger.map(({ net }) => net);

/** Ana folds, and Ben wins 300 from Cy. */
function benBeatsCy(settings = { chipValue: TWENTY }) {
  const table = new PokerTable([1000, 1000, 1000], settings);
  table.deal('fold', 'raise 300', 'call');
  table.checkDown();
  const { handId } = table.view;
  const { eventId } = table.award(table.players[1]);
  const correctTo = ({ id }) =>
    table.host.send('owner_correct_winner', {
      handId,
      potWinners: [{ potId: 'main', winnerPlayerIds: [id] }],
    });
  return { table, eventId, correctTo };
}

function nextNight(table) {
  table.host.must('owner_end_night');
  table.host.must('owner_same_table', { buyIn: true });
}

describe('a payment', () => {
  test('ticked off before Same table again is not asked for again', () => {
    const { table } = benBeatsCy();
    table.host.must('owner_end_night');
    table.host.must('mark_paid', table.view.settlement[0]);
    table.host.must('owner_same_table');
    expect(table.view.earlier).toMatchObject([{ settlement: [], payments: [{ money: 600 }] }]);
    expect(log(table)).toContain('Cy paid Ben €6.00.');
  });

  test('can be ticked and unticked however many nights later, and the state does not grow', () => {
    const { table } = benBeatsCy();
    const cy = table.players[2];
    const due = { ...table.view.settlement[0], night: 1 };
    cy.must('mark_paid', due);
    const sizes = Array.from({ length: 9 }, () => {
      nextNight(table);
      return JSON.stringify(table.state.games.poker).length;
    });
    expect(sizes[8] - sizes[5]).toBeLessThan(5);
    const firstNight = () => records(table, 'night').findLast(({ night }) => night === 1);
    expect([firstNight().settlement, cy.refusal('mark_paid', due)]).toEqual([[], 'PAYMENT_NOT_FOUND']);
    cy.must('unmark_paid', firstNight().payments[0]);
    expect(firstNight()).toMatchObject({ payments: [], settlement: [{ money: 600 }] });
    expect(table.view.earlier[0]).toMatchObject({ night: 1, settlement: [{ money: 600 }] });
    cy.must('mark_paid', due);
    expect(table.view.earlier[0]).toMatchObject({ night: 1, settlement: [] });
  });

  test('tapped before the next night began, and delivered after, counts for its own night', () => {
    const { table } = benBeatsCy();
    const { settlement, revision: moment } = table.view;
    nextNight(table);
    table.players[2].must('mark_paid', { ...settlement[0], night: 1 }, { moment });
    expect(table.view).toMatchObject({ payments: [], earlier: [{ settlement: [] }] });
  });

  test('stands when the award is undone, and is given back if the other player won', () => {
    const { table, eventId } = benBeatsCy();
    const [ana, ben, cy] = table.players;
    cy.must('mark_paid', table.view.settlement[0]);
    ana.must('owner_undo', { eventId });
    table.award(ben);
    expect(table.view.settlement).toEqual([]);
    ana.must('owner_undo');
    table.award(cy);
    expect(table.view.settlement).toMatchObject([{ from: ben.id, to: cy.id, money: 1200 }]);
  });

  test('keeps its currency when undo goes back to before there was one', () => {
    const { table, eventId } = benBeatsCy({});
    table.host.must('owner_update_config', { chipValue: TWENTY });
    table.host.must('mark_paid', table.view.settlement[0]);
    table.host.must('owner_undo', { eventId });
    expect(table.view).toMatchObject({ settings: { chipValue: TWENTY }, settlement: [{ money: 600 }] });
  });

  test('is ticked and unticked by someone who has left, and by no bystander', () => {
    const { table } = benBeatsCy();
    const cy = table.players[2];
    const { settlement } = table.view;
    const bystanders = [table.player('Di'), table.phone('Eve')];
    cy.must('player_leave');
    for (const phone of bystanders) expect(phone.refusal('mark_paid', settlement[0])).toBe('OWNER_ONLY');
    cy.must('mark_paid', settlement[0]);
    const [made] = table.view.payments;
    for (const phone of bystanders) expect(phone.refusal('unmark_paid', made)).toBe('OWNER_ONLY');
    cy.must('unmark_paid', made);
    expect([table.view.settlement, cy.refusal('unmark_paid', made)]).toEqual([
      settlement,
      'PAYMENT_NOT_FOUND',
    ]);
  });
});

describe('amounts', () => {
  function threeLeft(entrants, money) {
    const table = new PokerTable(Array(entrants).fill(1000));
    table.host.must('owner_set_tournament', { startingStack: 1000, levels, entry: { ...EURO, money } });
    table.foldRound();
    for (const phone of table.players.slice(3)) phone.must('leave_seat');
    return table;
  }

  function chop(table, amounts) {
    const shares = amounts.map((money, index) => ({ playerId: table.players[index].id, money }));
    return table.host.refusal('owner_finish_tournament', { shares });
  }

  const prizeOf = (table, { id }) =>
    table.view.tournament.placings.find(({ playerId }) => playerId === id).money;

  test('€140 chopped evenly by three is 46.67, 46.67 and 46.66', () => {
    const table = threeLeft(7, 2000);
    const shares = proposeChop(table.view.players, table.view.tournament.prizeMoney, 'evenly');
    expect(chop(table, [4667, 4667, 4667])).toBe('INVALID_CHOP');
    chop(
      table,
      shares.map(({ amount }) => amount),
    );
    expect(table.players.slice(0, 3).map((phone) => prizeOf(table, phone))).toEqual([4667, 4667, 4666]);
    expect(log(table)).toContain('Cy takes €46.66.');
  });

  test('with a €30 entry, 50 typed is 50 paid', () => {
    const table = threeLeft(3, 3000);
    chop(table, [5000, 2500, 1500]);
    expect(table.view.ledger.map(({ money }) => money)).toEqual([2000, -500, -1500]);
  });

  test.each([false, true])(
    'a cash game gets its own price back (after a finished tournament: %s)',
    (plays) => {
      const table = new PokerTable([1000, 1000], { chipValue: TWENTY });
      table.host.must('owner_set_tournament', {
        startingStack: 10_000,
        levels,
        entry: { ...EURO, money: 2000 },
      });
      expect(table.view).toMatchObject({ usualBuyIn: 10_000, buyInMoney: 2000 });
      if (plays) {
        table.deal('all-in', 'call');
        table.award(table.host);
        table.host.must('owner_same_table');
      }
      table.host.must('owner_cancel_tournament');
      expect(table.view).toMatchObject({ usualBuyIn: 1000, buyInMoney: 2000 });
      expect(table.view.notice.text).toContain('Everyone starts with 1000 (€20.00).');
    },
  );

  test('opening the table saves the stakes and seats the host, or does neither', () => {
    const table = new PokerTable([1000]);
    table.host.must('leave_seat');
    expect(table.host.refusal('open_table', { settings: { buyIn: 50, bigBlind: 7 } })).toBe('INVALID_CONFIG');
    expect(table.stacks).toEqual([]);
    table.host.must('open_table', { settings: { buyIn: 50 } });
    expect(table.stacks).toEqual([50]);
  });

  test('a new buy-in before the first hand can give everyone the same stack', () => {
    const table = new PokerTable([1000, 200, 200]);
    table.host.must('owner_update_config', { buyIn: 500, restack: true });
    expect([table.stacks, table.view.ledger.map(({ boughtIn }) => boughtIn)]).toEqual(
      Array(2).fill([500, 500, 500]),
    );
    table.foldRound();
    expect(table.host.refusal('owner_update_config', { buyIn: 9, restack: true })).toBe('ALREADY_PLAYING');
  });

  test('nobody buys in at a price they have not seen', () => {
    const table = new PokerTable([1000, 1000], { chipValue: TWENTY });
    const [cy, di] = [table.phone('Cy'), table.player('Di')];
    const seen = { moment: table.view.revision };
    table.host.must('owner_update_config', { chipValue: { ...TWENTY, money: 9000 } });
    expect([
      cy.refusal('player_join', { name: 'Cy', acceptStakes: true }, seen),
      di.refusal('take_seat', { username: 'Di' }, seen),
      table.players[1].refusal('rebuy', {}, seen),
    ]).toEqual(Array(3).fill('STALE_MOMENT'));
  });

  test('the scoreboard keeps earlier nights, in money', () => {
    const { table } = benBeatsCy();
    nextNight(table);
    expect(table.view.winnings.poker).toEqual([{ unit: EURO, nets: { p1: 0, p2: 600, p3: -600 } }]);
  });

  test('a night that ends before its tournament begins is settled, with nothing to pay', () => {
    const table = new PokerTable([1000, 1000], { chipValue: TWENTY });
    table.host.must('owner_set_tournament', { startingStack: 1000, levels });
    nextNight(table);
    expect(table.view.earlier).toMatchObject([{ startingStack: null, ledger: [{ money: 0 }, { money: 0 }] }]);
  });
});

describe('correcting the winner', () => {
  test('moves the difference, keeps later hands and corrects the history', () => {
    const { table, correctTo } = benBeatsCy();
    const [ana, ben, cy] = table.players;
    table.foldRound();
    expect([correctTo(ben).error.code, correctTo(ana).error.code]).toEqual(['NO_CHANGE', 'NOT_ELIGIBLE']);
    correctTo(cy);
    expect([table.stacks, table.view.handNumber]).toEqual([[1005, 700, 1295], 3]);
    const hands = records(table, 'hand').map((hand) => corrected(hand, table.view.corrections));
    expect(hands[0].awards).toMatchObject([{ winnerPlayerIds: [cy.id] }]);
    expect(hands[1].stacks.map(({ net }) => net)).toEqual(nets(table));
    correctTo(ben);
    expect(table.stacks).toEqual([1005, 1300, 695]);
  });

  test.each([
    ['has left', (table, ben) => ben.must('leave_seat')],
    [
      'has only 100 left',
      (table, ben) => table.host.must('owner_cash_out', { playerId: ben.id, amount: 1200 }),
    ],
    ['was cashed out with everyone', (table) => table.host.must('owner_end_night')],
  ])('is carried by the ledger line of a player who %s', (_, prepare) => {
    const { table, correctTo } = benBeatsCy();
    const [, ben, cy] = table.players;
    prepare(table, ben);
    correctTo(cy);
    expect(table.view.settlement).toMatchObject([{ from: ben.id, to: cy.id, money: 600 }]);
  });

  test('in a tournament is refused only where it would change who is out', () => {
    const table = new PokerTable([1000, 1000, 1000]);
    const [ana, ben, cy] = table.players;
    ana.must('owner_set_tournament', { startingStack: 1000, levels });
    const refusal = ({ id }) =>
      ana.refusal('owner_correct_winner', {
        handId: table.view.lastHand.handId,
        potWinners: table.view.lastHand.awards.map(({ potId }) => ({ potId, winnerPlayerIds: [id] })),
      });
    table.deal();
    table.checkDown();
    table.award(ana);
    expect(refusal(ben)).toBeUndefined();
    table.deal('fold', 'all-in', 'call');
    table.award(ana);
    expect(refusal(cy)).toBe('CHANGES_WHO_IS_OUT');
  });
});
