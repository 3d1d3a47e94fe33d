import { describe, expect, test } from 'vitest';
import { PokerTable, wholeHistory } from '../../../../tests/support/poker-table.ts';
import { recordsIn } from '../night/records.ts';

const THREE = [500, 500, 500];
const BOMB = { variant: 'holdem', bombPot: true, boards: 2 };
const BASEBALL = { name: 'Baseball', rounds: ['Two down', 'One up', ''], forced: 'antes', split: 'high-low' };

function playOut(table, game?) {
  table.dealGame(game);
  table.checkDown();
  table.award(table.players);
}

test('a plain table is offered nothing, and only its host can deal another game', () => {
  const table = new PokerTable(THREE, { dealing: 'anyone' });
  expect(table.view).toMatchObject({ isPlain: true, choices: [], chooserId: null, mayBomb: false });
  expect(table.players[1].refusal('owner_start_hand', { game: BOMB })).toBe('INVALID_GAME');
  for (const game of [
    { variant: 'snap' },
    { variant: 'stud', boards: 2 },
    { ...BOMB, variant: 'open-pot' },
  ]) {
    expect(table.host.refusal('owner_start_hand', { game })).toBe('INVALID_GAME');
  }
  table.deal('all-in', 'call', 'call');
  expect(table.view).toMatchObject({ mayRunIt: false, shares: [{}] });
});

test('`potLimit` and `limit` follow each other, and a new game brings its usual limit', () => {
  const table = new PokerTable(THREE);
  const after = (changes) => {
    table.host.must('owner_update_config', changes);
    return [table.view.settings.limit, table.view.settings.potLimit];
  };
  expect(after({ ...table.view.settings, potLimit: true })).toEqual(['pot-limit', true]);
  expect(after({ ...table.view.settings, limit: 'no-limit' })).toEqual(['no-limit', false]);
  expect(after({ variant: 'razz' })).toEqual(['fixed-limit', false]);
  expect(after({ potLimit: false })).toEqual(['fixed-limit', false]);
});

describe('a bomb pot', () => {
  test('takes antes and no blinds, starts on the flop, and costs nobody their turn at the blinds', () => {
    const table = new PokerTable(THREE, { bombPots: true, dealing: 'anyone' });
    table.foldRound();
    const { positions } = table;
    table.players[1].must('owner_start_hand', { game: BOMB });
    expect(table.view).toMatchObject({ phase: 'flop', actionSeat: 3, pots: [{ amount: 60 }] });
    expect(table.view.instruction).toBe('Ben deals. Deal the flop on both boards');
    table.checkDown();
    table.award(table.players);
    expect([table.positions, table.view.isPlain]).toEqual([positions, true]);
  });

  test('is dealt again after a misdeal, and from the flop when the antes are all anyone has', () => {
    const table = new PokerTable([20, 20]);
    table.dealGame({ ...BOMB, boards: 1 });
    table.host.must('owner_end_hand');
    table.deal();
    expect(table.view.instruction).toBe('Deal the flop, turn and river, then show your cards');
  });
});

test('in dealer’s choice the next to deal picks, even during a hand, and the pick stays', () => {
  const table = new PokerTable(THREE, { choosing: 'dealer' });
  const [ana, ben, cy] = table.players;
  const game = { variant: 'razz' };
  table.deal('call');
  expect(cy.refusal('choose_game', { game })).toBe('OWNER_ONLY');
  ben.must('choose_game', { game });
  ana.must('owner_undo');
  expect(table.view).toMatchObject({ playing: { variant: 'holdem' }, upNext: game });
  table.play('fold', 'fold');
  playOut(table);
  expect(table.view).toMatchObject({ chooserId: cy.id, playing: { ...game, limit: 'fixed-limit' } });
  expect(recordsIn(wholeHistory(ana, 'hand'), 'hand').map((hand) => hand.game?.variant)).toEqual([
    undefined,
    'razz',
  ]);
});

test('a mix changes each orbit, not counting a bomb pot', () => {
  const mix = [{ variant: 'triple-draw' }, { variant: 'stud' }];
  const table = new PokerTable(THREE, { choosing: 'mix', mix });
  expect(table.host.refusal('owner_update_config', { mix: mix.slice(1) })).toBe('INVALID_CONFIG');
  const seen = [];
  for (let hand = 0; hand < 7; hand++) {
    if (hand === 1) playOut(table, BOMB);
    seen.push(`${table.view.playing.variant} ${table.view.mixHandsLeft} ${table.view.dealerButtonSeat}`);
    playOut(table);
  }
  expect(seen).toEqual([
    ...['triple-draw 3 1', 'triple-draw 2 2', 'triple-draw 1 3'],
    ...['stud 3 1', 'stud 2 2', 'stud 1 3', 'triple-draw 3 1'],
  ]);
});

test('someone who owes a blind plays a hand without blinds, and still owes it', () => {
  const table = new PokerTable([500, 500, 500, 500], { choosing: 'dealer' });
  const di = table.players[3];
  table.foldRound();
  di.must('sit_out');
  table.foldRound();
  di.must('sit_in', { waitForBigBlind: true });
  table.dealGame({ variant: 'stud' });
  expect(table.view.openers).toContain(di.id);
  table.checkDown();
  table.award(di);
  expect(table.view.players[3]).toMatchObject({ missedBlinds: true, waitsForBigBlind: true });
});

test('a house game is dealt by its own rounds, and its hands outlive it', () => {
  const table = new PokerTable(THREE);
  const { host } = table;
  host.must('owner_save_house_game', BASEBALL);
  for (const name of [' baseball', ' ', 'x'.repeat(25)]) {
    expect(host.refusal('owner_save_house_game', { ...BASEBALL, name })).toBe('INVALID_GAME');
  }
  const [{ id }] = table.view.houseGames;
  host.must('owner_update_config', { variant: id });
  table.deal();
  host.must('owner_save_house_game', { ...BASEBALL, id, rounds: ['All seven'] });
  const prompts = [0, 1, 2].map(() => {
    const { instruction } = table.view;
    table.play('check', 'check', 'check');
    return instruction;
  });
  expect(prompts).toEqual(['Ana deals: Two down', 'Round 2: One up', 'Round 3: deal the cards']);
  expect(table.view.shares).toEqual([{ half: 'high' }, { half: 'low' }]);
  table.award(host);
  host.must('owner_remove_house_game', { id });
  expect(table.view.playing.variant).toBe('holdem');
  expect(recordsIn(wholeHistory(host, 'hand'), 'hand')[0].game.house).toMatchObject(BASEBALL);
});
