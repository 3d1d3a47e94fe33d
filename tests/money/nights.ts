import assert from 'node:assert/strict';
import Papa from 'papaparse';
import { standingsOf } from '#app/games/poker/ledger/standings.ts';
import { nightSoFar } from '#app/games/poker/night/night-so-far.ts';
import { nightChart } from '#app/games/poker/results/chart-lines.ts';
import { handsCsv, ledgerCsv } from '#app/games/poker/results/spreadsheets.ts';
import { summaryOf } from '#app/games/poker/results/summary.ts';
import { isUndecided } from '#shared/games/poker/bank/night.ts';
import { previewShowdown } from '#shared/games/poker/hand/showdown.ts';
import { recordsIn } from '#shared/games/poker/night/records.ts';
import { potsOf } from '#shared/games/poker/night/corrections.ts';
import { sumOf } from '#shared/games/poker/sums.ts';
import { proposeChop } from '#shared/games/poker/tournament/prizes.ts';
import { blindSchedule } from '#shared/games/poker/tournament/schedule.ts';
import { LIMITS, VARIANTS } from '#shared/games/poker/variants/variants.ts';
import { randomBelow, shuffled } from '#shared/random.ts';
import { checkMoney, checkNight } from '../support/poker-money.ts';
import { passive, PokerTable, wholeHistory } from '../support/poker-table.ts';
import { seededRandom } from '../support/random.ts';
import { checkFinale } from './finale-checks.ts';
import { checkCount, playRealChips } from './real-chip-taps.ts';
import { checkDebtsInView, checkExtras, checkSeasons } from './season-checks.ts';
import { checkStackChart } from './stack-chart.ts';

const EURO = { currency: 'EUR', decimals: 2 };
const recordsOf = (phone, kind) => recordsIn(wholeHistory(phone, kind), kind);
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

/** As the Earlier nights sheet finds them, then tonight. */
function everyNight({ host, view }) {
  const recorded = new Map(recordsOf(host, 'night').map((night) => [night.night, night]));
  const older = [...recorded.values()].filter(({ night }) => night < view.earlier.at(-4)?.night);
  const nights = new Map([...older, ...view.earlier].map((night) => [night.night, night]));
  return [...[...nights.values()].sort((a, b) => a.night - b.night), nightSoFar(view)];
}

/** Reads each figure back out of what a player would be shown or would export. */
function checkScreens(night, view, allHands, allEntries, isReal) {
  const [hands, entries] = [allHands, allEntries].map((all) =>
    all.filter((one) => one.night === night.night),
  );
  const { chipValue, results, payments, settlement } = night;
  const nameOf = (id) => id;
  const rows = rowsOf(ledgerCsv(night, entries, nameOf));
  const handRows = rowsOf(handsCsv(night, hands, nameOf, ({ key }) => key));
  const inUnit = (row) => (chipValue ? Math.round(row.money * 100) : Number(row.chips));
  const total = (entry, column, id, amountOf) =>
    sumOf(
      rows.filter((row) => row.entry === entry && row[column] === id),
      amountOf,
    );
  const summary = summaryOf(night, nameOf).replace(/[€.,]/g, '').replaceAll('−', '-');
  const chart = nightChart(night, hands, 'net');

  for (const { line, net: shown, paidIn, takenOut } of standingsOf(night)) {
    const id = line.playerId;
    const net = chipValue ? line.money : line.net;
    const inSummary = Number(new RegExp(`${id} ([-+]?\\d+)`).exec(summary)[1]);
    const figures = [shown, total('net', 'player', id, inUnit), inSummary];
    if (results) figures.push(takenOut - paidIn, total('prize', 'player', id, inUnit) - paidIn);
    else figures.push(chart.find(({ playerId }) => playerId === id).last.amount);
    assert(
      figures.every((figure) => figure === net),
      `Screens disagree about ${id}: ${figures} for ${net}`,
    );
    if (results || isReal) continue;
    const chips = (row) => Number(row.chips);
    const moved = total('move', 'to', id, chips) - total('move', 'player', id, chips);
    const won = sumOf(
      handRows.filter(({ player }) => player === id),
      ({ change }) => Number(change),
    );
    assert(won + moved === line.net, `The hands and the ledger disagree about ${id}`);
  }
  if (isReal && !results) checkCount(night, entries);
  checkStackChart(night, hands, handRows, view);
  checkFinale(night, hands, entries, rows, handRows);
  for (const [list, entry, verb] of [
    [payments, 'payment', 'has paid'],
    [settlement, 'owes', 'pays'],
  ]) {
    const expected = list.map(({ from, to, amount, money }) => `${from} ${to} ${money ?? amount}`).sort();
    const exported = rows
      .filter((row) => row.entry === entry)
      .map((row) => `${row.player} ${row.to} ${row.money ? inUnit(row) : row.chips}`);
    const written = [...summary.matchAll(new RegExp(`(p\\d+) ${verb} (p\\d+) (\\d+)`, 'g'))].map(
      ([, from, to, amount]) => `${from} ${to} ${Number(amount)}`,
    );
    assert.deepEqual(
      [exported.sort(), written.sort()],
      [expected, expected],
      'Screens disagree about payments',
    );
  }
}

function checkEverything(table, handedOver, costs) {
  const nights = everyNight(table);
  const kept = nights.flatMap(({ payments }) => payments);
  const inWords = ({ from, to, amount, money }) => `${from} ${to} ${money ?? `${amount} chips`}`;
  assert.deepEqual(
    kept.map(inWords).sort(),
    [...handedOver.values()].map(inWords).sort(),
    'A payment was lost or made up',
  );

  const decided = nights.filter((night) => !isUndecided(night));
  const [hands, entries] = ['hand', 'ledger'].map((kind) => recordsOf(table.host, kind));
  for (const night of decided) {
    checkNight(night);
    checkScreens(night, table.view, hands, entries, table.view.settings.chips === 'real');
  }
  for (const { id } of table.players) {
    for (const currency of [undefined, 'EUR']) {
      const lines = decided
        .filter(({ chipValue }) => chipValue?.currency === currency)
        .flatMap(({ ledger }) => ledger);
      const won = sumOf(lines, ({ playerId, net, money }) => (playerId === id ? (money ?? net) : 0));
      const board = table.view.winnings.poker.find(({ unit }) => unit?.currency === currency);
      assert.equal(board?.nets[id] ?? 0, won, `The scoreboard disagrees about ${id}`);
    }
  }
  checkExtras(nights, costs);
  checkDebtsInView(nights, table.view);
  checkSeasons(decided, table.view);
}

/** Each row is a weight (or a falsy value for "not now"), and a tap as the screens send it. */
function tapsFor(table, random, send, handedOver, costs, applied) {
  const { host, view, players: phones } = table;
  const { tournament, players, handId, phase } = view;
  const pick = (items) => items[randomBelow(items.length, random)];
  const phoneOf = (id) => phones.find((phone) => phone.id === id);
  const isOver = phase === 'ended' || tournament?.finished;
  const isBetween = !handId && !isOver;
  const isFresh = isBetween && view.handNumber === 1;
  const isReal = view.settings.chips === 'real';
  const someone = pick(phones);
  const [seat, other] = shuffled(players, random);
  const listed = (list) =>
    (random() < 0.5 ? everyNight(table) : [view]).flatMap((night) =>
      night[list].map((one) => ({ ...one, night: night.night })),
    );
  const party = ({ from, to }) => phoneOf(pick([from, to, host.id]));

  function someGame() {
    const [variant, { hasBoard }] = pick([...VARIANTS]);
    const bombPot = hasBoard && random() < 0.3;
    return { variant, limit: pick(LIMITS), bombPot, boards: bombPot ? 2 : 1 };
  }

  function useOpenPot() {
    send(host, 'owner_ante_up');
    send(someone, 'rebuy', { amount: view.usualBuyIn });
    send(pick(phones), 'put_in', { amount: 70 });
    send(pick(phones), 'pay_player', { to: pick(phones).id, amount: 33 });
    send(pick(phones), 'take_from_pot', { amount: 11 });
  }

  function playHand() {
    if (!handId && !send(host, 'owner_start_hand', { game: someGame() })) return;
    if (table.view.phase === 'open') useOpenPot();
    const isWild = random() < 0.15;
    while (table.view.turn || table.view.openers.length > 0) {
      if (!table.view.turn) host.must('choose_opener', { playerId: pick(table.view.openers) });
      const { turn } = table.view;
      const action = pick([...Array(3).fill(passive(turn)), 'fold', isWild ? 'all-in' : turn.actions[2]]);
      table.onTurn.send('player_action', { action, amount: turn.minTo ?? undefined });
    }
    if (!table.view.handId) return;
    send(host, 'owner_run_it', { times: pick([1, 2, 3]) });
    const rankings = table.view.shares.map(() => shuffled(phones, random).map(({ id }) => [id]));
    const { potWinners } = previewShowdown(table.view.pots, table.view.shares, rankings);
    host.must('owner_select_winners', { potWinners, deal: random() < 0.1 });
  }

  function tick(due = pick(listed('settlement'))) {
    const ack = due && send(party(due), 'mark_paid', due);
    if (ack) handedOver.set(`m${table.view.revision}`, due);
  }

  function untick(made = pick(listed('payments'))) {
    if (made && send(party(made), 'unmark_paid', made)) handedOver.delete(made.id);
  }

  const somePeople = () =>
    shuffled(phones, random)
      .slice(pick([0, 0, 1]))
      .map(({ id }) => id);

  function addCost(money = 1 + randomBelow(4000, random)) {
    const cost = { what: 'Pizza', money, currency: 'EUR', paidBy: someone.id, among: somePeople() };
    if (send(host, 'owner_add_cost', cost)) costs.set(`c${table.view.revision}`, money);
  }

  function removeCost(cost = pick(listed('extras').filter(({ type }) => type === 'cost'))) {
    if (cost && send(host, 'owner_remove_cost', cost)) costs.delete(cost.id);
  }

  function correct(hand = pick(recordsOf(host, 'hand').filter(({ night }) => night === view.night))) {
    if (!hand) return;
    const potWinners = potsOf(hand).map(({ id, eligiblePlayerIds: ids }) => ({
      potId: id,
      winnerPlayerIds: shuffled(ids, random).slice(0, pick([1, 1, 2])),
    }));
    send(host, 'owner_correct_winner', { handId: hand.handId, potWinners });
  }

  function undo() {
    const steps = host.history({ limit: pick([1, 3, 12, 40]) }).entries.filter(({ undoable }) => undoable);
    send(host, 'owner_undo', { eventId: steps.at(-1)?.eventId });
    if (random() < 0.5) tick(pick(table.view.settlement.map((due) => ({ ...due, night: table.view.night }))));
    if (random() < 0.6) send(host, 'owner_redo');
  }

  function chop() {
    const left = players.filter(({ stack }) => stack > 0);
    const { prizeMoney, prizes } = tournament;
    const shares = proposeChop(left, prizeMoney ?? prizes, pick(['evenly', 'by-chips'])).map(
      ({ playerId, amount }) => (prizeMoney ? { playerId, money: amount } : { playerId, amount }),
    );
    if (!send(host, 'owner_finish_tournament', { shares })) return;
    for (const { playerId, money, amount } of shares) {
      const placing = table.view.tournament.placings.find((one) => one.playerId === playerId);
      assert.equal(placing.money ?? placing.prize, money ?? amount, 'What was typed is not what is paid');
    }
  }

  function setUpTournament(startingStack = pick([300, 1000])) {
    const levels = blindSchedule({ players: 5, startingStack, hours: 1 });
    const entry = pick([null, { ...EURO, money: 2000 }, { ...EURO, money: 3333 }]);
    send(host, 'owner_set_tournament', { startingStack, levels, entry, rebuyUntilLevel: pick([0, 9]) });
  }

  const chipValue = pick([null, { ...EURO, chips: 1000, money: 2000 }, { ...EURO, chips: 700, money: 1000 }]);
  const move = { playerId: seat?.id, newStack: seat?.stack + 7, otherPlayerId: other?.id };
  return [
    [!isOver && !isReal && 10, playHand],
    [!isOver && isReal && 25, () => applied.push(...playRealChips(table, random, send))],
    [isOver ? 10 : 3, tick],
    [2, untick],
    [1.5, addCost],
    [1, removeCost],
    [2, () => send(host, 'owner_roll_debts')],
    [view.extras.length > 0 && 1, () => send(host, 'owner_unroll_debts')],
    [0.5, () => send(host, 'owner_new_season')],
    [!handId && 3, correct],
    [3, undo],
    [!isOver && 1, () => send(someone, 'leave_seat')],
    [
      !isOver && 3,
      () =>
        send(someone, 'take_seat', {
          username: view.people.find(({ id }) => id === someone.id).name,
          wait: true,
        }),
    ],
    [!isOver && 2, () => send(someone, 'rebuy', { amount: view.usualBuyIn })],
    [isBetween && other && 1, () => send(host, 'owner_adjust_stack', move)],
    [isBetween && 1, () => send(host, 'owner_arrange_seats', { playerIds: shuffled(view.seated, random) })],
    [!handId && 1, () => send(host, 'owner_update_config', { chipValue })],
    [isFresh && 2, () => send(host, 'owner_update_config', { buyIn: pick([200, 1000]), restack: true })],
    [isFresh && !tournament && 5, setUpTournament],
    [isFresh && tournament && 8, () => send(host, 'owner_cancel_tournament')],
    [isBetween && tournament?.started && 4, chop],
    [isBetween && 6, () => send(host, 'owner_end_night')],
    [isOver && 12, () => send(host, 'owner_same_table', { buyIn: true, playerIds: somePeople() })],
  ].filter(([weight]) => weight);
}

/** Plays several nights at one table, and throws if the money is ever wrong. Gives the commands that were applied. */
export function playNights(seed, taps, chips = 'virtual') {
  const random = seededRandom(seed);
  const table = new PokerTable(Array(3 + (seed % 4)).fill(1000), {
    chips,
    chipValue: { ...EURO, chips: 700, money: 1000 },
  });
  /** The cash that really changed hands, which the room has no say in. */
  const handedOver = new Map();
  /** Likewise the shared costs, by id. */
  const costs = new Map();
  const applied = [];

  function send(phone, type, payload = {}) {
    const { success, error } = phone.send(type, payload, { moment: phone.room.revision });
    assert(!['CHIPS_NOT_CONSERVED', 'INVALID_PAYLOAD'].includes(error?.code), `${type}: ${error?.message}`);
    if (success) applied.push(payload.night < table.view.earlier.at(-4)?.night ? `${type} long after` : type);
    checkMoney(table.view);
    return success;
  }

  for (let count = 1; count <= taps; count++) {
    const rows = tapsFor(table, random, send, handedOver, costs, applied);
    let draw = random() * sumOf(rows, ([weight]) => weight);
    rows.find(([weight]) => (draw -= weight) < 0)[1]();
    if (count % 25 === 0) checkEverything(table, handedOver, costs);
    for (const phone of table.players) phone.frames = [];
  }
  table.hibernate();
  checkEverything(table, handedOver, costs);
  return applied;
}
