import { describe, expect, test } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';
import { seatingFromFormat1 } from './migrate.ts';

const tableOf = (size, settings?) => new PokerTable(Array(size).fill(1000), settings);
const ids = (...phones) => phones.map(({ id }) => id);
const playerOf = (table, { id }) => table.view.players.find((player) => player.id === id);
const lastLines = (table) =>
  table.host
    .history()
    .entries[0].lines.join(' ')
    .replace(/\p{Cf}/gu, '');

/** Deals a hand and folds it. Gives what each player posted, with a dash for one not dealt in. */
function posted(table) {
  table.deal();
  const posts = table.view.players.flatMap(({ username, bet, status }) =>
    status === 'active' ? (bet ? [`${username} ${bet}`] : []) : [`${username} -`],
  );
  while (table.view.turn) table.play('fold');
  return posts.join(', ');
}

describe('changing chairs', () => {
  test('the big blind stands up, a newcomer is moved to that chair, and the blinds go on', () => {
    const table = tableOf(6);
    const [ana, ben, cy, di, eve, fay] = table.players;
    table.deal();
    const gus = table.seat('Gus');
    cy.must('leave_seat');
    while (table.view.turn) table.play('fold');
    ana.must('owner_arrange_seats', { playerIds: ids(ana, ben, gus, di, eve, fay) });
    expect(table.positions).toEqual([2, null, 4]);
    expect([posted(table), posted(table)]).toEqual(['Gus -, Di 10', 'Di 5, Eve 10']);
  });

  test('from heads-up, moving the newcomer makes nobody post the same blind twice', () => {
    const table = tableOf(2);
    const [ana, ben] = table.players;
    expect(posted(table)).toBe('Ana 5, Ben 10');
    ana.must('owner_arrange_seats', { playerIds: ids(ana, table.seat('Cy'), ben) });
    expect(posted(table)).toBe('Ana 10, Ben 5');
  });

  test.each([
    ['nobody', () => [], 'Di 10, Cy 5, Eve 10'],
    ['the one who was due', ([, , , di]) => ids(di), 'Di 10, Cy 5, Eve 10'],
    ['the one who has just posted', ([, , cy]) => ids(cy), 'Di 10'],
  ])('two swap across the big blind, and %s is said to have moved', (_, moved, expected) => {
    const table = tableOf(5);
    const [ana, ben, cy, di, eve] = table.players;
    table.foldRound();
    const playerIds = ids(ana, ben, di, cy, eve);
    ana.must('owner_arrange_seats', { playerIds, movedPlayerIds: moved(table.players) });
    expect(posted(table)).toBe(expected);
  });

  test('a new order and a new dealer are one step, and nobody owes for it', () => {
    const table = tableOf(5);
    const [ana, ben, cy, di, eve] = table.players;
    table.foldRound();
    const playerIds = ids(ana, ben, di, cy, eve);
    expect(ana.refusal('owner_arrange_seats', { playerIds, dealerId: 'p9' })).toBe('PLAYER_NOT_FOUND');
    ana.must('owner_arrange_seats', { playerIds, dealerId: eve.id });
    expect(posted(table)).toBe('Ana 5, Ben 10');
  });

  test('a dead blind on a seat that the table has lost is not charged to anyone else', () => {
    const table = tableOf(4);
    table.foldRound();
    table.foldRound();
    table.players[3].must('leave_seat');
    table.host.must('owner_update_config', { maxSeats: 3 });
    expect([posted(table), posted(table)]).toEqual(['Ana 10', 'Ana 5, Ben 10']);
  });
});

describe('dodging', () => {
  function diStandsBeforeHerBlind() {
    const table = tableOf(5);
    table.foldRound();
    const di = table.players[3];
    di.must('leave_seat');
    return [table, (payload?) => di.must('take_seat', { username: 'Di', ...payload })];
  }

  test('standing up for the big blind and sitting down during that hand', () => {
    const [table, sitDown] = diStandsBeforeHerBlind();
    table.deal();
    sitDown();
    while (table.view.turn) table.play('fold');
    expect(posted(table)).toBe('Ana 10, Di 10, Eve 5');
  });

  test('nothing is owed if that hand is cancelled', () => {
    const [table, sitDown] = diStandsBeforeHerBlind();
    table.deal();
    sitDown();
    table.host.must('owner_end_hand');
    expect(posted(table)).toBe('Cy 5, Di 10');
  });

  test('sitting down further from the big blind', () => {
    const [table, sitDown] = diStandsBeforeHerBlind();
    sitDown({ seatNumber: 6 });
    expect(posted(table)).toBe('Cy 5, Eve 10, Di 10');
  });

  test('standing up and sitting straight down gives back the same seat, and costs nothing', () => {
    const table = tableOf(5);
    const [, ben, cy] = table.players;
    table.foldRound();
    for (const phone of [ben, cy]) phone.must('leave_seat');
    cy.must('take_seat', { username: 'Cy' });
    expect(posted(table)).toBe('Cy 5, Di 10');
  });

  test('having no chips while the blinds pass, after which waiting for the big blind is allowed', () => {
    const table = tableOf(5);
    const di = table.players[3];
    table.foldRound();
    table.host.must('owner_adjust_stack', { playerId: di.id, newStack: 0 });
    table.foldRound();
    di.must('rebuy');
    expect(playerOf(table, di)).toMatchObject({ missedBlinds: true, status: 'active' });
    di.must('sit_in', { waitForBigBlind: true });
    expect(posted(table)).toBe('Ana 10, Di -, Eve 5');
  });

  test('a blind owed in a first-format room is still owed', () => {
    const stored = { seats: [{ id: 'p1' }], owingBlinds: ['p2'] };
    expect(seatingFromFormat1(stored)).toEqual({
      seats: [{ id: 'p1', playedLastHand: true }],
      vacated: [expect.objectContaining({ id: 'p2', missedBlinds: true })],
    });
  });
});

describe('a newcomer', () => {
  test('between the button and the small blind waits for the button to pass', () => {
    const table = new PokerTable([1000, 1000]);
    table.seat('Cy', { seatNumber: 4 });
    table.seat('Di', { seatNumber: 5 });
    table.foldRound();
    const eve = table.seat('Eve');
    expect(playerOf(table, eve)).toMatchObject({ seatNumber: 3, status: 'waiting' });
    expect([posted(table), posted(table)]).toEqual(['Eve -, Cy 5, Di 10', 'Ana 10, Di 5']);
  });

  test('does not start on the small blind', () => {
    const table = tableOf(4);
    table.foldRound();
    table.players[2].must('leave_seat');
    table.seat('Eve');
    expect([posted(table), posted(table)]).toEqual(['Eve -, Di 10', 'Ana 10, Di 5']);
  });

  test('does not wait when the hand needs them', () => {
    const table = tableOf(2);
    table.foldRound();
    table.players[1].must('leave_seat');
    table.seat('Cy');
    expect(posted(table)).toBe('Ana 10, Cy 5');
  });
});

describe('sitting out', () => {
  test('is no step, and undo neither ends it nor brings it back', () => {
    const table = tableOf(4);
    const [ana, ben, cy] = table.players;
    cy.must('sit_out');
    table.deal('call');
    ben.must('sit_out');
    cy.must('sit_in');
    ana.must('owner_undo');
    expect(table.view.actionSeat).toBe(1);
    expect(table.view.players.map(({ sittingOut }) => sittingOut)).toEqual([false, true, false, false]);
  });

  test('nor does undo forget it for someone who has stood up since', () => {
    const table = tableOf(3);
    const { eventId } = table.host.must('owner_start_hand');
    table.play('fold', 'fold');
    table.players[2].must('sit_out');
    table.players[2].must('leave_seat');
    table.host.must('owner_undo', { eventId });
    expect(table.view.players[2].sittingOut).toBe(true);
  });

  test('during a hand, the log says that it starts with the next', () => {
    const table = tableOf(3);
    table.deal();
    table.players[1].must('sit_out');
    expect(lastLines(table)).toBe('Ben sits out from the next hand.');
  });

  test('the button given to someone who is out names who really deals', () => {
    const table = tableOf(4);
    table.players[1].must('sit_out');
    table.host.must('owner_assign_button', { seatNumber: 2 });
    expect(lastLines(table)).toBe('Ben is not in the next hand, so Ana deals it.');
  });
});

test('a reset says that it moves the button', () => {
  const table = tableOf(3);
  table.foldRound();
  table.host.must('owner_reset_room');
  expect(lastLines(table)).toContain('The button starts again from the first seat.');
  expect(table.positions).toEqual([1, 2, 3]);
});

describe('a player added without a phone', () => {
  const add = (table) => table.host.must('add_player', { name: 'Zed', acceptStakes: true });

  test('is seated with the buy-in, and one undo stands them up', () => {
    const table = tableOf(2, { buyIn: 500 });
    add(table);
    expect(table.view.players[2]).toMatchObject({ username: 'Zed', stack: 500 });
    table.host.must('owner_undo');
    expect(table.view.seated).toHaveLength(2);
  });

  test('gets the next free seat at a full table', () => {
    const table = tableOf(2, { maxSeats: 2 });
    add(table);
    expect(table.view.waiting).toEqual(['p3']);
    table.players[1].must('leave_seat');
    expect(table.view.seated).toEqual(['p1', 'p3']);
  });

  test.each([
    [0, [300, 300, 300]],
    [11, [300, 300]],
  ])('%i minutes into a tournament, enters only while anyone may', (minutes, stacks) => {
    const table = tableOf(2);
    const level = { kind: 'blinds', smallBlind: 5, bigBlind: 10, ante: 0, bigBlindAnte: 0, minutes: 10 };
    table.host.must('owner_set_tournament', { startingStack: 300, levels: [level, level] });
    table.deal();
    table.host.must('owner_end_hand');
    table.wait(minutes * 60_000);
    add(table);
    expect(table.stacks).toEqual(stacks);
  });
});
