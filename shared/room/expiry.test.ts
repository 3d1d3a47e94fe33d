import { expect, test } from 'vitest';
import { PokerTable, wholeHistory } from '../../tests/support/poker-table.ts';
import { roomWith, start } from '../../tests/support/test-room.ts';
import { DAY_MS } from '../protocol/limits.ts';

function leave(table) {
  for (const phone of [...table.phones]) phone.hangUp();
  table.hibernate();
}

/** The clock is suddenly this far on, and the alarm rings. */
function jump(table, days) {
  table.now += days * DAY_MS;
  table.wait(1000);
}

test.each([
  ['never played', 1, () => {}],
  ['played', 90, start],
  ['only set up', 90, (ana) => ana.must('set_table_size', { size: 50 }, { stream: 'setting-up', number: 1 })],
])('a room that was %s goes after %i idle days, counted from the last visit', (_, days, play) => {
  const [table, ana] = roomWith('challenge-bingo', ['Ana', 'Ben']);
  play(ana);
  leave(table);
  table.wait(days * DAY_MS - 1000);
  table.phone('Ana');
  leave(table);
  for (let quarters = 0; quarters < 4; quarters++) {
    table.wait((days * DAY_MS) / 4 - 1);
    table.hibernate();
  }
  expect(table.erased).toBe(false);
  table.wait(DAY_MS / 24);
  expect([table.erased, table.shelf.size]).toEqual([true, 0]);
});

test('a room with a phone connected is in use, whatever the clock says', () => {
  const table = new PokerTable([100, 100]);
  table.deal();
  for (let jumps = 0; jumps < 5; jumps++) jump(table, 100);
  table.play('fold');
  table.host.must('owner_undo');
  expect([table.erased, table.view.phase]).toEqual([false, 'preflop']);
});

test('starting once with the clock a year ahead deletes nothing, not even undo', () => {
  const [played, unplayed] = [new PokerTable([100, 100]), roomWith('number-bingo')[0]];
  played.foldRound();
  for (const table of [played, unplayed]) {
    leave(table);
    table.wait(DAY_MS / 4);
    jump(table, 365);
    table.now -= 365 * DAY_MS;
    table.hibernate();
    table.wait(30 * DAY_MS);
    expect(table.erased).toBe(false);
  }
  played.phone('Ana').must('owner_undo');
});

test.each([1, 6, 8, 80])('nor does it if the room has been idle for %i days', (days) => {
  const table = new PokerTable([100, 100]);
  table.foldRound();
  leave(table);
  table.wait(days * DAY_MS);
  jump(table, 365);
  expect([table.erased, table.state.undo !== null]).toEqual([false, days < 7]);
});

test('a ledger with no hand dealt is kept like a game that was played', () => {
  const table = new PokerTable([100, 100]);
  table.host.must('owner_adjust_stack', { playerId: 'p2', newStack: 150, otherPlayerId: 'p1' });
  leave(table);
  table.wait(89 * DAY_MS);
  expect(table.phone('Ben').room.settlement).toMatchObject([{ from: 'p1', to: 'p2', amount: 50 }]);
});

test('after an idle week undo has closed, and the history is all there', () => {
  const table = new PokerTable([500, 500, 500]);
  for (let hands = 0; hands < 40; hands++) table.foldRound();
  const before = wholeHistory(table.host);
  leave(table);
  table.wait(8 * DAY_MS);
  const ana = table.phone('Ana');
  expect(wholeHistory(ana).slice(-before.length)).toEqual(
    before.map((entry) => ({ ...entry, undoable: false })),
  );
  expect([ana.room.lastStep, ana.refusal('owner_undo')]).toEqual([null, 'NOTHING_TO_UNDO']);
  expect(table.store.rows(1, 100).filter(({ patch, undo }) => patch.length > 0 || undo)).toEqual([]);
});
