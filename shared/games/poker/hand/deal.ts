import { refuse } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import { blindsAt } from '../tournament/clock.ts';
import { expectNightOpen } from '../ledger/entry.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectNoHand } from '../lookups.ts';
import { fact } from '../../../text/fact.ts';
import { carryOn, pay } from './streets.ts';
import { nextDeal, type Deal } from '../seating/positions.ts';
import { layerPots } from './pots.ts';
import { tidyTable } from '../seating/seats.ts';
import type { Blinds, Hand, HandPlayer, Poker, Seat } from '../state.ts';
import { resumeClock } from '../tournament/run-clock.ts';

export function nextBlinds({ tournament, settings }: Poker): Blinds {
  const level = tournament && blindsAt(tournament.levels, tournament.clock.index);
  const { smallBlind, bigBlind, ante, bigBlindAnte } = level ?? settings;
  return { smallBlind, bigBlind, ante, bigBlindAnte };
}

function dealtIn({ id, seatNumber, stack }: Seat): HandPlayer {
  const untouched = { bet: 0, inPots: 0, allIn: false };
  return {
    id,
    seatNumber,
    stack,
    ...untouched,
    foldOrder: null,
    actedAt: null,
    lastAction: null,
    advance: null,
  };
}

function newHand(game: Poker, { positions, players, missedBy }: Deal, id: string): Hand {
  const blinds = nextBlinds(game);
  return {
    id,
    blinds,
    positions,
    potLimit: game.settings.potLimit,
    mayStraddle: game.settings.straddle && !game.tournament && players.length > 2,
    players: players.map(dealtIn),
    missedBy,
    street: 'preflop',
    dealFrom: 'preflop',
    turn: null,
    toMatch: blinds.bigBlind,
    fullRaise: blinds.bigBlind,
    unposted: blinds.smallBlind + blinds.bigBlind,
    deadChips: 0,
    pots: [],
    moves: [],
  };
}

function postBlinds(hand: Hand, seats: Seat[], context: GameContext): void {
  const { blinds, positions, players } = hand;
  if (blinds.ante > 0) context.log(fact('poker.everyoneAntes', blinds.ante));
  for (const [index, player] of players.entries()) {
    const post = (chips: number, what: string): void => {
      player.bet = pay(player, chips);
      context.log(fact('poker.posts', player.id, what, player.bet));
    };
    player.inPots = pay(player, blinds.ante);
    const isBig = player.seatNumber === positions.bigBlindSeat;
    const isSmall = player.seatNumber === positions.smallBlindSeat;
    const seat = seats[index];
    const owesBlind = seat?.missedBlinds && !seat.waitsForBigBlind && players.length > 2;
    if (isBig) post(blinds.bigBlind, 'the big blind');
    else if (owesBlind) post(blinds.bigBlind, 'a missed big blind');
    else if (isSmall) post(blinds.smallBlind, 'the small blind');

    if (isSmall) hand.unposted -= Math.min(player.bet, blinds.smallBlind);
    if (!isBig) continue;
    hand.unposted -= player.bet;
    hand.deadChips = pay(player, blinds.bigBlindAnte);
    if (hand.deadChips > 0) context.log(fact('poker.antesTable', player.id, hand.deadChips));
  }
  hand.pots = layerPots(players, hand.deadChips);
}

export function startHand(game: Poker, context: GameContext): void {
  expectNoHand(game);
  expectNightOpen(game);
  if (game.handsPlayed === 0) context.closeUndo('night');
  context.log(fact('poker.handDealt', game.handsPlayed + 1));
  tidyTable(game, context);
  const deal =
    nextDeal(game, context) ??
    refuse('NOT_ENOUGH_PLAYERS', fact('poker.notEnoughPlayers', POKER_LIMITS.fewestPlayers));
  const hand = newHand(game, deal, `h${context.revision}`);
  postBlinds(hand, deal.players, context);
  game.hand = hand;
  context.record('deal', { night: game.night, number: game.handsPlayed + 1 });
  game.lastHand = null;
  if (game.tournament?.started === false) {
    game.tournament.started = true;
    resumeClock(game.tournament, context);
  }
  context.newMoment('hand');
  context.newMoment('street');
  context.notify({ type: 'hand_started', payload: { handId: hand.id, ...hand.positions } });
  if (hand.pots.length > 1) context.notify({ type: 'pots_updated', payload: { pots: hand.pots } });
  const bigBlind = hand.players.findIndex(({ seatNumber }) => seatNumber === hand.positions.bigBlindSeat);
  carryOn(game, hand, context, bigBlind + 1);
}
