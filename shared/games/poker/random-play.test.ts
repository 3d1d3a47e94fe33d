import { expect, test } from 'vitest';
import { proposePokerMove } from '../../../tests/support/poker-moves.ts';
import { passive, wholeHistory, winnersBy } from '../../../tests/support/poker-table.ts';
import { seededRandom } from '../../../tests/support/random.ts';
import { TestRoom } from '../../../tests/support/test-room.ts';
import { randomBelow } from '../../random.ts';
import { commands } from './commands.ts';
import { recordsIn } from './night/records.ts';
import { realCashCommands } from './real-chips/cash-commands.ts';
import { realTournamentCommands } from './real-chips/tournament-commands.ts';
import { sumOf } from './sums.ts';
import { LIMITS, VARIANTS } from './variants/variants.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Di', 'Eve', 'Fay', 'Gus'];
const NIGHTS = Number(process.env.POKER_NIGHTS ?? 16);
const TAPS = 700;

function check(isTrue, what) {
  if (!isTrue) throw new Error(what);
}

function checkChips({ players, pots, ledger, turn, phase }) {
  const held = sumOf(players, ({ stack, bet, pendingChips }) => stack + bet + pendingChips);
  const bought = sumOf(ledger, ({ boughtIn, cashedOut }) => boughtIn - cashedOut);
  check(held + sumOf(pots, ({ amount }) => amount) === bought, 'chips are conserved');
  const isSeated = (id) => players.some((player) => player.id === id);
  for (const { amount, eligiblePlayerIds: ids } of pots) {
    check(amount > 0 && ids.length > 0 && ids.every(isSeated), 'someone at the table can win each pot');
  }
  check(
    !turn || (turn.toCall >= 0 && turn.minTo <= turn.potTo && turn.potTo <= turn.maxTo),
    'the turn is in order',
  );
  check(turn?.presets.every(({ to }) => to >= turn.minTo && to <= turn.maxTo) ?? true, 'presets are legal');
  check(phase !== 'ended' || held === 0, 'an ended night has no chips');
}

function checkButton({
  players,
  dealerButtonSeat: button,
  smallBlindSeat: small,
  bigBlindSeat: big,
  settings,
  playing,
}) {
  if (button === null) return;
  if (playing.forced !== 'blinds') return check(big === null && small === null, 'no blinds are shown');
  const bigBlind = players.find(({ seatNumber }) => seatNumber === big);
  check(bigBlind && big !== small && big !== button, 'the big blind is alive and on its own');
  check(Math.max(button, small) <= settings.maxSeats, 'the button is on the table');
}

function expectRecordsToMatch(phone) {
  const { night, ledger, tournament } = phone.room;
  const entries = recordsIn(wholeHistory(phone, 'ledger'), 'ledger').filter((entry) => entry.night === night);
  const total = (id, ...types) =>
    sumOf(entries, (e) => (e.playerId === id && types.includes(e.type) ? e.chips : 0));
  for (const { playerId: id, boughtIn, cashedOut } of ledger) {
    const takenOut = total(id, 'cash-out', tournament?.finished ? 'prize' : 'forfeit');
    const carried = sumOf(entries, (e) => (e.playerId === id && e.type === 'correction' ? e.carried : 0));
    expect(total(id, 'buy-in', 'rebuy', 'top-up') - takenOut - carried).toBe(boughtIn - cashedOut);
  }
}

/** The game without what undo is meant to leave alone or clear. */
function rewindable(game) {
  const paid = [
    'payments',
    'extras',
    'payTo',
    'name',
    'settlement',
    'paidChips',
    'paidMoney',
    'chipValue',
    'money',
  ];
  const skipped = [...paid, 'clock', 'advance', 'picked', 'queue', 'sittingOut', 'waitsForBigBlind'];
  return JSON.stringify(game, (key, value) => (skipped.includes(key) ? undefined : value));
}

function finishHand(host) {
  for (let step = 0; host.room.handId !== null; step++) {
    check(step < 100, 'the hand can be finished');
    const { turn, waitingOn, canAdvance, openers, seated } = host.room;
    if (turn) host.must('owner_act_for', { playerId: waitingOn[0], action: passive(turn) });
    else if (openers.length > 0) host.must('choose_opener', { playerId: openers[0] });
    else if (canAdvance) host.must('owner_advance_round');
    else host.must('owner_select_winners', { potWinners: winnersBy(host.room, [seated]) });
  }
}

function playNight(seed, used, played) {
  const random = seededRandom(seed);
  const table = new TestRoom('poker', { seed });
  const names = NAMES.slice(0, 2 + (seed % 6));
  const phones = names.map((name) => table.phone(name, { patches: true }));
  const display = table.phone('TV', { display: true, patches: true });
  const before = new Map();
  for (let tap = 0; tap < TAPS; tap++) {
    const waited = phones.findIndex((phone) => phone.room.you.playerId === display.room.waitingOn[0]);
    const index = waited >= 0 && random() < 0.4 ? waited : randomBelow(phones.length, random);
    const luck = random();
    if (luck < 0.01) table.hibernate();
    else if (luck < 0.02) table.wait(4 * 60_000);
    else if (luck < 0.025 && index > 0 && !phones[index].room.you.isHost) phones[index].send('player_leave');
    else if (luck < 0.035 && index > 0) phones[index].hangUp();
    const isRemoved = display.room.people.some(
      ({ name, gone }) => name === names[index] && gone === 'removed',
    );
    if (isRemoved || (luck >= 0.025 && luck < 0.035)) continue;
    if (!table.phones.has(phones[index])) phones[index] = table.phone(names[index], { patches: true });

    const move = proposePokerMove(phones[index].room, random, names[index]);
    if (!move) continue;
    const { lastStep, settlement } = display.room;
    const game = table.state.games.poker;
    const { eventId, error } = phones[index].send(move.type, move.payload, { as: move.as });
    check(
      !['CHIPS_NOT_CONSERVED', 'INVALID_PAYLOAD'].includes(error?.code),
      `${move.type}: ${error?.message}`,
    );
    if (error) continue;
    used.set(move.type, (used.get(move.type) ?? 0) + 1);
    before.set(eventId, game);
    const undone = move.type === 'owner_undo' && before.get(move.payload.eventId ?? lastStep.eventId);
    if (undone)
      expect(JSON.parse(rewindable(table.state.games.poker))).toEqual(JSON.parse(rewindable(undone)));
    if (move.type === 'mark_paid' && (move.payload.night ?? game.night) === game.night) {
      const others = settlement.filter(
        ({ from, to }) => from !== move.payload.from || to !== move.payload.to,
      );
      expect(display.room.settlement).toEqual(others);
    }
    check(display.room.lastStep?.text !== '', 'every step has a name');
    for (const checkView of [checkChips, checkButton]) checkView(display.room);
  }
  const host = table.phone(display.room.people.find(({ id }) => id === display.room.ownerId).name);
  finishHand(host);
  checkChips(host.room);
  expectRecordsToMatch(host);
  for (const { game, reason } of recordsIn(wholeHistory(host, 'hand'), 'hand')) {
    if (game && reason !== 'owner_cancelled') played.add(game.house ? 'house' : game.variant).add(game.limit);
  }
  expect(display.room).toEqual(table.phone('TV', { display: true }).room);
  return display.heard('hand_ended').length;
}

test('whatever anyone taps, chips add up, hands can be finished and undo is exact', () => {
  const used = new Map();
  const played = new Set();
  let hands = 0;
  for (let seed = 1; seed <= NIGHTS; seed++) {
    try {
      hands += playNight(seed, used, played);
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    }
  }
  const everyCommand = [...Object.keys(commands), 'owner_undo', 'owner_kick_player'];
  // A table with real chips deals no hands, and has properties of its own in tests/money.
  const realChips = { ...realCashCommands, ...realTournamentCommands };
  expect(everyCommand.filter((type) => !used.has(type) && !(type in realChips))).toEqual([]);
  expect([...VARIANTS.keys(), 'house', ...LIMITS].filter((game) => !played.has(game))).toEqual([]);
  expect(hands).toBeGreaterThan(10 * NIGHTS);
});
