import { afterEach, describe, expect, test, vi } from 'vitest';
import { PokerTable } from '../../../../tests/support/poker-table.ts';
import { seededRandom } from '../../../../tests/support/random.ts';
import { randomBelow } from '../../../random.ts';
import * as arrange from './arrange.ts';
import * as orbit from './orbit.ts';
import { nextDeal } from './positions.ts';

vi.mock('./arrange.ts', { spy: true });
vi.mock('./orbit.ts', { spy: true });
afterEach(() => vi.resetAllMocks());

const NIGHTS = Number(process.env.POKER_NIGHTS ?? 8);
const upTo = (count) => [...Array(count).keys()];
const withMoved = (order, id, to) => order.filter((other) => other !== id).toSpliced(to, 0, id);
const bigBlindOf = ({ players, positions }) =>
  players.find((seat) => seat.seatNumber === positions.bigBlindSeat).id;

function foldOut(table) {
  while (table.view.turn) table.play('fold');
}

/** A table where, during the last of some hands, someone may have left and someone may have joined. */
function* tablesOf(size) {
  for (const earlierHands of upTo(size)) {
    for (const leaver of upTo(size + 1)) {
      for (const isJoined of [false, true]) {
        const table = new PokerTable(Array(size).fill(1000));
        upTo(earlierHands).forEach(() => table.foldRound());
        table.deal();
        const hand = table.state.games.poker.hand;
        if (isJoined) table.seat('Zed');
        table.players[leaver]?.must('leave_seat');
        foldOut(table);
        if (table.view.seated.length > 1) yield { table, hand };
      }
    }
  }
}

/** Gives how many cases there were. The hands that follow are dealt by the seating rules alone, for speed. */
function tryEveryChange(size) {
  let cases = 0;
  for (const { table, hand } of tablesOf(size)) {
    const { seated } = table.view;
    const ring = hand.players.map(({ id }) => id);
    const next = ring.indexOf(bigBlindOf(hand)) + 1;
    const due = [...ring.slice(next), ...ring.slice(0, next)];
    for (const [mover, to] of [[], ...seated.flatMap((id) => upTo(seated.length).map((to) => [id, to]))]) {
      const game = structuredClone(table.state.games.poker);
      if (mover) arrange.arrangeSeats(game, withMoved(seated, mover, to), [mover]);
      const stayed = due.filter((id) => id !== mover && seated.includes(id));
      const deals = upTo(2 * seated.length).map(() => {
        game.hand = { ...hand, ...nextDeal(game, table.state) };
        orbit.moveBlindsOn(game, game.hand);
        return game.hand;
      });
      const posted = deals.map(bigBlindOf).filter((id) => stayed.includes(id));
      const isLeftOut = deals.some(({ players }) =>
        stayed.some((id) => !players.some((seat) => seat.id === id)),
      );
      if (
        isLeftOut ||
        deals.some(({ missedBy }) => stayed.some((id) => missedBy.includes(id))) ||
        String(posted) !== String([...stayed, ...stayed])
      ) {
        throw new Error(`Out of turn: ${posted} for ${stayed}, after ${mover} moved to ${to} of ${seated}`);
      }
      cases++;
    }
  }
  return cases;
}

/** Between two big blinds of one player, each other posts one, if neither of them stirred meanwhile. */
function checkOrbits(events) {
  let pairs = 0;
  for (const [index, { bigBlind, present }] of events.entries()) {
    const last = events.findLastIndex((event, at) => at < index && bigBlind && event.bigBlind === bigBlind);
    if (last < 0) continue;
    const since = events.slice(last, index + 1);
    const stayed = present.filter((id) => since.every((event) => event.present.includes(id)));
    for (const id of stayed.includes(bigBlind) ? stayed : []) {
      const count = since.slice(1).filter((event) => event.bigBlind === id).length;
      if (count !== 1) throw new Error(`Out of turn: ${id} posted ${count} in an orbit of ${bigBlind}`);
      pairs++;
    }
  }
  return pairs;
}

/** Keeps its own list of who posted and who stirred, which it cuts and restores with each undo and redo. */
function playNight(seed, used) {
  const random = seededRandom(seed);
  const pick = (items) => items[randomBelow(items.length, random)];
  const table = new PokerTable(Array(3 + (seed % 5)).fill(5000), { buyIn: 5000 });
  const { host, players: phones } = table;
  const everyone = phones.map(({ id }) => id);
  const steps = [];
  let [events, undone] = [[], null];
  const send = (phone, type, payload = {}, stirred?) => {
    const { eventId } = phone.send(type, payload);
    if (!eventId) return false;
    used.add(type);
    if (table.view.lastStep.eventId === eventId) steps.push(eventId);
    if (stirred) events.push({ eventId, present: everyone.filter((id) => id !== stirred) });
    return eventId;
  };
  const playHand = () => {
    const eventId = send(host, 'owner_start_hand');
    if (!eventId) return;
    const { players, bigBlindSeat } = table.view;
    const present = players.filter(({ sittingOut }) => !sittingOut).map(({ id }) => id);
    const bigBlind = players.find(({ seatNumber }) => seatNumber === bigBlindSeat).id;
    events.push({ eventId, bigBlind, present });
  };
  const moves = [
    ...Array(4).fill(playHand),
    ...Array(4).fill(() => {
      while (table.view.turn) send(table.onTurn, 'player_action', { action: 'fold' });
    }),
    (phone) => random() < 0.5 && send(phone, 'leave_seat', {}, phone.id),
    (phone) => random() < 0.3 && send(phone, 'sit_out'),
    () => {
      const { id } = pick(table.view.players.filter(({ sittingOut }) => sittingOut)) ?? {};
      if (id) send(host, 'sit_in', { playerId: id, waitForBigBlind: random() < 0.5 });
    },
    () => {
      const phone = pick(phones.filter(({ id }) => !table.view.seated.includes(id)));
      const username = table.view.people.find(({ id }) => id === phone?.id)?.name;
      if (phone) send(phone, 'take_seat', { username, seatNumber: pick([undefined, 8, 9]) }, phone.id);
    },
    ({ id }) => {
      const playerIds = withMoved(table.view.seated, id, randomBelow(table.view.seated.length, random));
      send(host, 'owner_arrange_seats', { playerIds, movedPlayerIds: [id] }, id);
    },
    () => {
      const eventId = pick(steps.slice(-8));
      if (!eventId || !send(host, 'owner_undo', { eventId })) return;
      undone = events;
      events = events.filter((event) => Number(event.eventId) < Number(eventId));
      if (random() < 0.5 && send(host, 'owner_redo')) events = undone;
    },
  ];
  for (let tap = 0; tap < 300; tap++) pick(moves)(pick(phones));
  return checkOrbits(events);
}

function playNights() {
  const used = new Set();
  const pairs = upTo(NIGHTS).map((seed) => playNight(seed + 1, used));
  return { used, pairs: pairs.reduce((total, count) => total + count) };
}

describe('players who stayed put post one big blind an orbit', () => {
  test.each([2, 3, 4, 5, 6])('whoever of %i leaves, joins or changes chairs', (size) => {
    expect(tryEveryChange(size)).toBeGreaterThan(2 * size ** 4);
  });

  test('through whole nights with undo and redo', () => {
    const { used, pairs } = playNights();
    expect(used.size).toBe(9);
    expect(pairs).toBeGreaterThan(10 * NIGHTS);
  });
});

describe.each([
  ['every change', () => tryEveryChange(3)],
  ['whole nights', playNights],
])('the test of %s notices', (_, run) => {
  test('blinds that stay with seat numbers when people move', () => {
    vi.mocked(arrange.arrangeSeats).mockImplementation((game, order) => {
      game.seats = order.map((id, at) => ({
        ...game.seats.find((seat) => seat.id === id),
        seatNumber: at + 1,
      }));
    });
    expect(run).toThrow(/Out of turn/);
  });

  test('blinds that start again when someone leaves', () => {
    vi.mocked(orbit.rememberPlace).mockImplementation((game) => (game.lastPositions = null));
    expect(run).toThrow(/Out of turn/);
  });
});
