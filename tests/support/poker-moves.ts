import { proposeChop } from '#shared/games/poker/tournament/prizes.ts';
import { blindSchedule } from '#shared/games/poker/tournament/schedule.ts';
import { previewShowdown } from '#shared/games/poker/hand/showdown.ts';
import { everyGame } from '#shared/games/poker/variants/names.ts';
import { FORCED_BETS, LIMITS, SPLITS } from '#shared/games/poker/variants/variants.ts';
import { randomBelow, shuffled } from '#shared/random.ts';

function dice(random) {
  return {
    random,
    pick: (items) => items[randomBelow(items.length, random)],
    between: (least, most) => least + randomBelow(most - least + 1, random),
    chance: (odds) => random() < odds,
  };
}

function bet({ actions, minTo, potTo, maxTo, presets }, { pick, between, chance }) {
  const action = chance(0.45) ? (actions[1] ?? actions[0]) : pick(actions);
  if (action !== 'bet' && action !== 'raise') return { action };
  return { action, amount: pick([minTo, potTo, between(minTo, maxTo), ...presets.map(({ to }) => to)]) };
}

function someGame({ houseGames }, { pick, chance }) {
  const { variant, hasBoard } = pick(everyGame(houseGames));
  const bombPot = variant !== 'open-pot' && chance(0.2);
  return { variant, limit: pick(LIMITS), bombPot, boards: hasBoard && chance(0.3) ? 2 : 1 };
}

function houseGame({ houseGames }, { pick, between, chance }) {
  return {
    id: chance(0.3) ? pick(houseGames)?.id : undefined,
    name: `Game ${between(1, 99)}`,
    rounds: Array.from({ length: between(1, 4) }, () => pick(['', 'One up'])),
    forced: pick(FORCED_BETS),
    split: pick(SPLITS),
  };
}

function winners(room, roll) {
  const { random, between, chance } = roll;
  const rankings = room.shares.map(({ half }) => {
    const ids = shuffled(room.players, random).map(({ id }) => id);
    const ranking = [ids.splice(0, chance(0.3) ? 3 : 1), ...ids.map((id) => [id])];
    return half === 'low' ? [...ranking.slice(0, between(0, 2)), []] : ranking;
  });
  const { awards } = previewShowdown(room.pots, room.shares, rankings);
  const potWinners = awards.map(({ potId, share, amount, winnerPlayerIds }) => {
    const first = between(0, amount);
    const isAgreed = winnerPlayerIds.length === 2 && chance(0.5);
    return { potId, share, winnerPlayerIds, amounts: isAgreed ? [first, amount - first] : undefined };
  });
  return { potWinners, deal: chance(0.2), game: chance(0.1) ? someGame(room, roll) : undefined };
}

function settings(room, roll) {
  const { pick, between, chance } = roll;
  const { variant, limit } = someGame(room, roll);
  const smallBlind = pick([1, 5, 25]);
  return pick([
    { smallBlind, bigBlind: 2 * smallBlind, ante: pick([0, 0, 1, 7]), bigBlindAnte: pick([0, 0, 10]) },
    { smallBlind, bigBlind: 3 * smallBlind, customBlinds: true },
    { maxSeats: pick([3, 4, 10, 10]), buyIn: between(20, 500), restack: chance(0.3) },
    { dealing: pick(['host', 'anyone']), autoAdvance: chance(0.6), approveRebuys: chance(0.5) },
    { variant, limit, bombPots: chance(0.5), runItTwice: chance(0.8) },
    { choosing: pick(['off', 'dealer', 'mix']), mix: [someGame(room, roll), someGame(room, roll)] },
    {
      smallBet: pick([null, 20]),
      bringIn: pick([null, 3, 20]),
      cap: pick([null, 2, 4]),
      smallestChip: pick([null, 5]),
    },
    { potLimit: chance(0.3), straddle: chance(0.7) },
    { chipValue: chance(0.2) ? null : { chips: pick([7, 1000]), money: 1000, currency: 'EUR', decimals: 2 } },
  ]);
}

function tournamentPlan({ tournament }, { pick, between }) {
  const startingStack = tournament?.startingStack ?? pick([30, 200]);
  const levels = blindSchedule({ players: 5, startingStack, hours: pick([0.5, 2]) });
  const entry = pick([undefined, null, { money: between(1, 3000), currency: 'EUR', decimals: 2 }]);
  return {
    startingStack,
    entry,
    levels,
    rebuyUntilLevel: between(0, 2),
    payouts: pick([null, [60, 30, 10]]),
  };
}

function chop({ players, tournament }, { pick, chance }) {
  const left = players.filter(({ stack }) => stack > 0);
  if (left.length < 2) return {};
  const { prizes, prizeMoney } = tournament;
  const isInMoney = prizeMoney !== null && chance(0.8);
  const shares = proposeChop(left, isInMoney ? prizeMoney : prizes, pick(['evenly', 'by-chips']));
  return { shares: isInMoney ? shares.map(({ playerId, amount }) => ({ playerId, money: amount })) : shares };
}

function correction({ lastHand: { handId, awards } }, { pick }) {
  const potWinners = awards.map(({ potId, share, eligiblePlayerIds: ids }) => ({
    potId,
    share,
    winnerPlayerIds: [pick(ids)],
  }));
  return { handId, potWinners };
}

/** Each row is a weight (or a falsy value for "not now"), a command, and what makes its payload. */
function options(room, id, name, roll) {
  const { pick, between, chance, random } = roll;
  const { players, tournament, turn, phase, you, settlement, lastStep } = room;
  const me = players.find((player) => player.id === id);
  const mine = you.seats[id];
  const onTurn = players.find(({ seatNumber }) => seatNumber === room.actionSeat);
  const someone = pick(players);
  const asking = players.find(({ requestedChips }) => requestedChips > 0);
  const nights = [room, ...room.earlier];
  const listed = (list) =>
    nights.flatMap((night) => night[list].map((one) => ({ ...one, night: night.night })));
  const [due, made] = [listed('settlement'), listed('payments')];
  const inHand = room.handId !== null;
  const isOver = phase === 'ended' || tournament?.finished;
  const deals = room.mayDeal.includes(you.playerId);
  const hostBetween = you.isHost && !inHand && !isOver;
  const isFresh = hostBetween && room.handNumber === 1;
  const amount = () => (tournament || chance(0.3) ? undefined : pick([between(1, 30), between(30, 600)]));
  const anyone = () => ({ playerId: pick(room.people).id });
  const aGame = () => ({ game: someGame(room, roll) });
  const them = () => ({ playerId: someone.id });
  const adjustment = () => ({
    ...them(),
    newStack: pick([0, between(0, 2 * someone.stack + 9)]),
    otherPlayerId: tournament || chance(0.5) ? pick(players).id : undefined,
    confirm: true,
  });
  const cost = () => ({
    what: 'Pizza',
    money: between(1, 4000),
    currency: room.settings.chipValue.currency,
    paidBy: pick(room.people).id,
    among: [pick(room.people).id, pick(room.people).id],
  });
  const advance = () => ({ action: pick(['call', 'check-fold', null]), amount: mine.advancePrice });
  const undo = () => (chance(0.7) ? {} : { eventId: String(Math.max(1, lastStep.eventId - between(1, 12))) });

  return [
    [me && me === onTurn && 300, 'player_action', () => bet(turn, roll)],
    [
      deals && onTurn && (onTurn.leaving ? 100 : 15),
      'owner_act_for',
      () => ({ playerId: onTurn.id, ...bet(turn, roll) }),
    ],
    [deals && room.canStartHand && 60, 'owner_start_hand', () => (chance(0.6) ? aGame() : {})],
    [(deals || room.chooserId === id) && !isOver && 2, 'choose_game', aGame],
    [you.isHost && 1.5, 'owner_save_house_game', () => houseGame(room, roll)],
    [
      hostBetween && room.houseGames.length > 0 && 2,
      'owner_remove_house_game',
      () => ({ id: pick(room.houseGames).id }),
    ],
    [deals && room.openers.length > 0 && 200, 'choose_opener', () => ({ playerId: pick(room.openers) })],
    [room.openers.includes(id) && 50, 'choose_opener', () => ({ playerId: id })],
    [
      deals && (room.mayRunIt ? 60 : phase === 'showdown' && 30),
      'owner_run_it',
      () => ({ times: between(1, 3) }),
    ],
    [mine?.mayUsePot && 30, 'put_in', () => ({ amount: between(1, me.stack + 1) })],
    [mine?.mayUsePot && 20, 'take_from_pot', () => ({ amount: between(1, room.pots[0]?.amount ?? 1) })],
    [mine?.mayUsePot && 20, 'pay_player', () => ({ to: someone.id, amount: between(1, 20) })],
    [deals && phase === 'open' && 20, 'owner_ante_up'],
    [deals && phase === 'open' && 40, 'owner_select_winners', () => winners(room, roll)],
    [mine?.mayChooseChair && 3, 'choose_chair', () => ({ afterPlayerId: someone.id })],
    [deals && room.canAdvance && 200, 'owner_advance_round'],
    [deals && phase === 'showdown' && 100, 'owner_select_winners', () => winners(room, roll)],
    [deals && inHand && 3, 'owner_force_fold', them],
    [deals && inHand && 1.5, 'owner_end_hand', () => ({ outcome: pick(['cancel', 'showdown']) })],
    [
      !me && !room.waiting.includes(id) && 60,
      'take_seat',
      () => ({ username: name, startingStack: amount(), wait: true }),
    ],
    [!me && 10, 'take_seat', () => ({ username: name, seatNumber: between(1, 10), startingStack: amount() })],
    [!me && someone && 10, 'take_seat', () => ({ username: name, afterPlayerId: someone.id })],
    [(me || room.waiting.includes(id)) && 1, 'leave_seat'],
    [me && 1.5, 'sit_out'],
    [deals && someone && 0.5, 'sit_out', them],
    [me?.sittingOut && 10, 'sit_in', () => ({ waitForBigBlind: chance(0.5) })],
    [me && mine.advancePrice !== null && 6, 'set_advance_action', advance],
    [mine?.mayRebuy && (me.stack === 0 ? 30 : 1), 'rebuy', () => ({ amount: amount() })],
    [me?.requestedChips && 5, 'cancel_rebuy'],
    [you.isHost && asking && 30, 'owner_answer_rebuy', () => ({ playerId: asking.id, approve: chance(0.8) })],
    [you.isHost && 1, 'owner_buy_in', () => ({ ...anyone(), amount: amount() })],
    [you.isHost && someone && 1, 'owner_cash_out', () => ({ ...them(), amount: amount() })],
    [
      hostBetween && someone && 2,
      'owner_enter_again',
      () => ({
        entries: [{ ...them(), type: pick(['buy-in', 'cash-out', 'stand-up']), chips: someone.stack }],
      }),
    ],
    [you.isHost && someone && 3, 'owner_adjust_stack', adjustment],
    [you.isHost && 0.5, 'owner_kick_player', anyone],
    [you.isHost && room.people.some(({ gone }) => gone === 'removed') && 10, 'readmit_player', anyone],
    [settlement.length > 0 && (isOver ? 20 : 1), 'mark_paid', () => pick(settlement)],
    [due.length > 0 && 2, 'mark_paid', () => pick(due)],
    [you.isHost && room.settings.chipValue && 2, 'owner_add_cost', cost],
    [you.isHost && room.extras.length > 0 && 2, 'owner_remove_cost', () => ({ id: pick(room.extras).id })],
    [you.isHost && due.length > settlement.length && 5, 'owner_roll_debts'],
    [you.isHost && room.extras.some(({ fromNight }) => fromNight) && 5, 'owner_unroll_debts'],
    [me && 0.2, 'set_pay_to', () => ({ text: pick(['', 'https://pay.example/me']) })],
    [you.isHost && 0.3, 'owner_name_club', () => ({ name: pick(['', 'Fridays']) })],
    [you.isHost && room.earlier.length > 0 && 1, 'owner_new_season'],
    [made.length > 0 && 1, 'unmark_paid', () => pick(made)],
    [you.isHost && room.lastHand?.awards.length && 8, 'owner_correct_winner', () => correction(room, roll)],
    [you.runsPlay && lastStep && 5, 'owner_undo', undo],
    [isFresh && 3, 'open_table', () => ({ settings: settings(room, roll) })],
    [hostBetween && 15, 'owner_update_config', () => settings(room, roll)],
    [hostBetween && someone && 2, 'owner_assign_button', () => ({ seatNumber: someone.seatNumber })],
    [hostBetween && 2, 'owner_arrange_seats', () => ({ playerIds: shuffled(room.seated, random) })],
    [you.isHost && 0.3, 'owner_reset_room'],
    [you.isHost && !inHand && 1, 'owner_end_night'],
    [you.isHost && isOver && 30, 'owner_same_table', () => ({ buyIn: chance(0.7) })],
    [
      you.isHost && (isFresh ? 15 : tournament && 0.5),
      'owner_set_tournament',
      () => tournamentPlan(room, roll),
    ],
    [isFresh && tournament && 25, 'owner_cancel_tournament'],
    [
      you.runsPlay && tournament && 3,
      'owner_clock',
      () => ({ action: pick(['pause', 'resume', 'next', 'previous']) }),
    ],
    [
      hostBetween && tournament?.started && (room.canStartHand ? 10 : 30),
      'owner_finish_tournament',
      () => chop(room, roll),
    ],
    // Keeps a phone with little to do from doing that little at every chance.
    [40, null],
  ].filter(([weight]) => weight);
}

/**
 * A plausible next command for the phone that sees `room`, as `{type, payload, as?}`, or null to do nothing.
 * Most are legal, and hands finish. `name` is for a phone that has not given one yet.
 */
export function proposePokerMove(room, random, name = 'Guest') {
  const roll = dice(random);
  const { playerId, seats } = room.you;
  const id = room.waitingOn.find((waited) => waited in seats) ?? roll.pick(Object.keys(seats)) ?? null;
  const rows = options(
    room,
    id,
    room.people.find((person) => person.id === (id ?? playerId))?.name || name,
    roll,
  );
  let draw = random() * rows.reduce((total, [weight]) => total + weight, 0);
  const [, type, payload = () => ({})] = rows.find(([weight]) => (draw -= weight) < 0) ?? rows.at(-1);
  if (type === null) return null;
  const isForAnother = id !== null && id !== playerId && !type.startsWith('owner_');
  return { type, payload: payload(), ...(isForAnother && { as: id }) };
}
