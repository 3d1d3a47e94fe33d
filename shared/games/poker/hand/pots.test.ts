import { describe, expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';
import { awardPot, previewShowdown } from './showdown.ts';

describe('pots', () => {
  test('later bets go into a side pot', () => {
    const table = new PokerTable([100, 1000, 1000]);
    table.deal('all-in', 'call', 'call', 'bet 200', 'call');
    table.checkDown();
    expect(table.pots).toEqual([
      [300, 'Ana', 'Ben', 'Cy'],
      [400, 'Ben', 'Cy'],
    ]);
    expect(table.host.heard('pots_updated')).toEqual([{ pots: table.view.pots }]);
  });

  test('a big blind of 7 is all-in, and the others still pay the full 20', () => {
    const table = new PokerTable([100, 100, 7], { smallBlind: 10, bigBlind: 20 });
    table.deal('call', 'call');
    expect(table.view.players[2].status).toBe('all-in');
    expect(table.pots).toEqual([
      [21, 'Ana', 'Ben', 'Cy'],
      [26, 'Ana', 'Ben'],
    ]);
  });

  test('folded chips make no pot of their own, so a three-way tie is exact', () => {
    const table = new PokerTable(Array(5).fill(10_000), { smallBlind: 100, bigBlind: 200 });
    const [ana, , , di, eve] = table.players;
    table.deal('all-in', 'all-in', 'all-in', 'fold', 'fold');
    table.award([ana, di, eve]);
    expect(table.stacks).toEqual([10_100, 9900, 9800, 10_100, 10_100]);
  });

  const EXITS = {
    'force-folded': (host, phone) => host.must('owner_force_fold', { playerId: phone.id }),
    removed: (host, phone) => host.must('owner_kick_player', { playerId: phone.id }),
    'leave their seats': (_, phone) => phone.must('leave_seat'),
    'leave the room': (_, phone) => phone.must('player_leave'),
  };
  const cases = Object.keys(EXITS).flatMap((how) => [true, false].map((autoAdvance) => [how, autoAdvance]));
  test.each(cases)(
    'when both players in a side pot are %s, it is the later one’s (auto: %s)',
    (how, autoAdvance) => {
      const table = new PokerTable([100, 100, 1000, 1000], { autoAdvance });
      const [ana, , cy, di] = table.players;
      table.deal('raise 300', 'all-in', 'all-in', 'call');
      for (const phone of [di, cy]) EXITS[how](ana, phone);
      while (table.view.canAdvance) ana.must('owner_advance_round');
      expect(table.pots).toEqual([
        [400, 'Ana', 'Ben'],
        [400, 'Cy'],
      ]);
      table.award(ana);
      expect(table.view.ledger.map(({ net }) => net)).toEqual([300, -100, 100, -300]);
    },
  );

  test('the last player in takes what those who left had bet against each other', () => {
    const table = new PokerTable([1000, 1000, 1000]);
    const [, ben, cy] = table.players;
    table.deal('call', 'raise 300', 'call');
    for (const phone of [ben, cy]) phone.must('leave_seat');
    expect(table.stacks).toEqual([1600]);
  });

  test('an all-in player who leaves stays in the hand, and cashes out what they win', () => {
    const table = new PokerTable([100, 100]);
    const [, ben] = table.players;
    table.deal('all-in', 'call');
    ben.must('leave_seat');
    expect(table.view.players[1]).toMatchObject({ status: 'all-in', leaving: true });
    table.award(ben);
    expect(table.view).toMatchObject({
      players: [{ stack: 0 }],
      ledger: [{ net: -100 }, { cashedOut: 200 }],
    });
    expect(table.host.heard('player_left')).toEqual([
      { playerId: ben.id, seatNumber: 2, reason: 'voluntary' },
    ]);
  });

  test('a misdeal refunds every chip and moves nothing; a skip to the showdown returns the uncalled bet', () => {
    const table = new PokerTable([100, 100, 100], { ante: 1, bigBlindAnte: 10 });
    table.deal('raise 40', 'fold');
    table.host.must('owner_end_hand');
    expect([table.stacks, table.positions]).toEqual([
      [100, 100, 100],
      [1, 2, 3],
    ]);
    table.deal('raise 40', 'fold');
    table.host.must('owner_end_hand', { outcome: 'showdown' });
    expect([table.stacks, table.pots]).toEqual([[89, 94, 79], [[38, 'Ana', 'Cy']]]);
  });
});

describe('the showdown', () => {
  const pot = (id, amount, ...eligiblePlayerIds) => ({ id, amount, eligiblePlayerIds });

  test.each([
    [25, ['b', 'a'], [12, 13], ['a']],
    [101, ['c', 'a', 'b'], [33, 34, 34], ['a', 'b']],
  ])(
    '%i split as tapped %j gives the odd chips clockwise from the button',
    (amount, tapped, amounts, oddChipIds) => {
      expect(awardPot(pot('main', amount, 'a', 'b', 'c'), tapped)).toMatchObject({
        amounts,
        oddChipIds,
        why: 'tie',
      });
    },
  );

  test('the dealer is asked again only for pots that the best hand cannot win', () => {
    const pots = [pot('main', 90, 'a', 'b', 'c'), pot('side-1', 40, 'b', 'c'), pot('side-2', 10, 'c')];
    const after = (...ranking) => previewShowdown(pots, [{}], [ranking]);
    expect(after(['b']).ask).toBeNull();
    expect(after(['a']).ask.pot).toBe(pots[1]);
    expect(after(['a'], ['c', 'b']).awards.map(({ why, amounts }) => [why, ...amounts])).toEqual([
      ['best-hand', 90],
      ['tie', 20, 20],
      ['uncontested', 10],
    ]);
  });

  test('a wrong award pays nothing, and an agreed split pays as agreed', () => {
    const table = new PokerTable([100, 300, 300]);
    const [ana, ben, cy] = table.players;
    table.deal('all-in', 'all-in', 'call');
    const main = { potId: 'main', winnerPlayerIds: [ana.id] };
    const side = (winners, amounts) => ({
      potId: 'side-1',
      winnerPlayerIds: winners.map(({ id }) => id),
      amounts,
    });
    const refusal = (...potWinners) => ana.refusal('owner_select_winners', { potWinners });
    expect(refusal(main, side([ana]))).toBe('NOT_ELIGIBLE');
    for (const wrong of [[main], [main, main], [main, side([])], [main, side([ben, ben])]]) {
      expect(refusal(...wrong)).toBe('INVALID_WINNERS');
    }
    for (const amounts of [[400], [200, 199], [401, -1], [0.5, 399.5]]) {
      expect(refusal(main, side([ben, cy], amounts))).toBe('INVALID_AMOUNT');
    }
    expect(refusal(main, side([cy, ben], [150, 250]))).toBeUndefined();
    expect(table.stacks).toEqual([300, 250, 150]);
    expect(ben.frames.at(-1).map(({ type }) => type)).toEqual([
      'room_patch',
      'pots_distributed',
      'hand_ended',
    ]);
  });
});
