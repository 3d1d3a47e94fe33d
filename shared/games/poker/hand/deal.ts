import { refuse } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import { expectNightOpen } from '../ledger/entry.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectNoHand } from '../lookups.ts';
import { fact } from '../../../text/fact.ts';
import { carryOn, pay } from './streets.ts';
import { nextDeal, type Deal } from '../seating/positions.ts';
import { layerPots } from './pots.ts';
import { tidyTable } from '../seating/seats.ts';
import type { Hand, HandPlayer, Poker, Positions, Seat } from '../state.ts';
import { resumeClock } from '../tournament/run-clock.ts';
import { betSizeOf } from '../variants/bet-sizes.ts';
import { nextGame, usePick } from '../variants/choice.ts';
import { gameTitle } from '../variants/names.ts';
import { blindsFor, stakesFor } from '../variants/stakes.ts';
import { firstStreet, forcedIn, PLAIN_GAME, variantOf, type Played } from '../variants/variants.ts';
import { expectVirtualChips } from '../real-chips/table.ts';

export function dealIn(seat: Seat): HandPlayer {
  const { id, seatNumber, stack } = seat;
  delete seat.isNew;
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

/** As the table is shown them: a game without blinds has only a button. */
export function positionsIn(
  played: Played,
  positions: Positions,
): Omit<Positions, 'bigBlindSeat'> & { bigBlindSeat: number | null } {
  return forcedIn(played) === 'blinds'
    ? positions
    : { ...positions, smallBlindSeat: null, bigBlindSeat: null };
}

function newHand(game: Poker, { positions, players, missedBy }: Deal, id: string): Hand {
  const played = nextGame(game);
  const blinds = blindsFor(game, played);
  const hasBlinds = blinds.bigBlind > 0;
  const isFixed = played.limit === 'fixed-limit';
  const { streets, opener } = variantOf(played);
  const hand: Hand = {
    id,
    game: played,
    stakes: stakesFor(game, played),
    blinds,
    positions,
    mayStraddle: game.settings.straddle && hasBlinds && !isFixed && !game.tournament && players.length > 2,
    players: players.map(dealIn),
    missedBy,
    street: firstStreet(played),
    dealFrom: streets[0] ?? 'open',
    turn: null,
    needsOpener: opener === 'cards',
    toMatch: blinds.bigBlind,
    fullRaise: 0,
    // The big blind is the first bet.
    fullBets: Number(isFixed && hasBlinds),
    fullBetTo: isFixed ? blinds.bigBlind : 0,
    mayRunAgain: false,
    runs: 1,
    unposted: blinds.smallBlind + blinds.bigBlind,
    deadChips: 0,
    pots: [],
    moves: [],
  };
  hand.fullRaise = betSizeOf(hand);
  return hand;
}

function postForcedBets(hand: Hand, seats: Seat[], context: GameContext): void {
  const { blinds, positions, players } = hand;
  if (blinds.ante > 0) context.log(fact('poker.everyoneAntes', blinds.ante));
  for (const [index, player] of players.entries()) {
    const post = (chips: number, blind: 'Small' | 'Big' | 'Missed'): void => {
      player.bet = pay(player, chips);
      context.log(fact(`poker.posts${blind}`, player.id, player.bet));
    };
    player.inPots = pay(player, blinds.ante);
    if (blinds.bigBlind === 0) continue;
    const isBig = player.seatNumber === positions.bigBlindSeat;
    const isSmall = player.seatNumber === positions.smallBlindSeat;
    const seat = seats[index];
    const owesBlind = seat?.missedBlinds && !seat.waitsForBigBlind && players.length > 2;
    if (isBig) post(blinds.bigBlind, 'Big');
    else if (owesBlind) post(blinds.bigBlind, 'Missed');
    else if (isSmall) post(blinds.smallBlind, 'Small');

    if (isSmall) hand.unposted -= Math.min(player.bet, blinds.smallBlind);
    if (!isBig) continue;
    hand.unposted -= player.bet;
    hand.deadChips = pay(player, blinds.bigBlindAnte);
    if (hand.deadChips > 0) context.log(fact('poker.antesForTable', player.id, hand.deadChips));
  }
  hand.pots = layerPots(players, hand.deadChips);
}

function tellGame({ settings }: Poker, played: Played, context: GameContext): void {
  const isUsual = settings.choosing === 'off' && played.variant === PLAIN_GAME.variant;
  if (!isUsual || played.bombPot || played.boards > 1) context.log(fact('poker.gameIs', gameTitle(played)));
}

export function startHand(game: Poker, context: GameContext): void {
  expectVirtualChips(game);
  expectNoHand(game);
  expectNightOpen(game);
  if (game.handsPlayed === 0) context.closeUndo('night');
  context.log(fact('poker.handDealt', game.handsPlayed + 1));
  tidyTable(game, context);
  const deal =
    nextDeal(game, context) ??
    refuse('NOT_ENOUGH_PLAYERS', fact('poker.notEnoughPlayers', POKER_LIMITS.fewestPlayers));
  const hand = newHand(game, deal, `h${context.revision}`);
  usePick(game);
  tellGame(game, hand.game, context);
  postForcedBets(hand, deal.players, context);
  game.hand = hand;
  context.record('deal', { night: game.night, number: game.handsPlayed + 1 });
  game.lastHand = null;
  if (game.tournament?.started === false) {
    game.tournament.started = true;
    resumeClock(game.tournament, context);
  }
  context.newMoment('hand');
  context.newMoment('street');
  context.notify({
    type: 'hand_started',
    payload: { handId: hand.id, ...positionsIn(hand.game, hand.positions) },
  });
  if (hand.pots.length > 1) context.notify({ type: 'pots_updated', payload: { pots: hand.pots } });
  const bigBlind = hand.players.findIndex(({ seatNumber }) => seatNumber === hand.positions.bigBlindSeat);
  carryOn(game, hand, context, hand.blinds.bigBlind > 0 ? bigBlind + 1 : 0);
}
