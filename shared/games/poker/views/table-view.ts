import { isolate } from '../../../text/formats.ts';
import type { PlayerId, Stage } from '../../../protocol/view.ts';
import type { Members } from '../../../rules/context.ts';
import type { GameStanding } from '../../../rules/game.ts';
import { mayBet, onTurn, priceFor, turnOf } from '../hand/betting.ts';
import { nextBlinds } from '../hand/deal.ts';
import { areRebuysOpen, usualBuyIn, whyClosed, whyNoEntry } from '../ledger/entry.ts';
import { totalBoughtIn } from '../ledger/ledger.ts';
import { toMoney } from '../bank/money.ts';
import { inHand, seatOf } from '../lookups.ts';
import { streetAfter } from '../hand/streets.ts';
import { playerView, usernameOf } from './player-view.ts';
import { nextDeal } from '../seating/positions.ts';
import { whyNoRebuy } from '../ledger/rebuys.ts';
import { STREETS, type Hand, type Poker, type Tournament } from '../state.ts';
import { placingsSoFar, prizesOf } from '../tournament/tournament.ts';
import type { PokerSeatView, PokerView, TournamentView } from './view.ts';

function instructionFor(hand: Hand, dealer: string): string | null {
  const { street, dealFrom, turn, players } = hand;
  if (players.some(({ actedAt }) => actedAt !== null) && street !== 'showdown') {
    return turn === null ? `On to the ${streetAfter(street)}` : null;
  }
  if (street === 'preflop') return `${dealer} deals`;
  const due = STREETS.slice(STREETS.indexOf(dealFrom), STREETS.indexOf(street) + 1);
  const cards = due.filter((name) => name !== 'showdown').join(', ');
  if (cards === '') return 'Show your cards';
  const deal = `Deal the ${cards.replace(/, (\w+)$/, ' and $1')}`;
  return street === 'showdown' ? `${deal}, then show your cards` : deal;
}

function tournamentView(game: Poker, tournament: Tournament): TournamentView {
  const { startingStack, levels, rebuyUntilLevel, payouts, started, clock, results, cashValue } = tournament;
  const prizes = prizesOf(game, tournament);
  return {
    startingStack,
    levels,
    rebuyUntilLevel,
    payouts,
    started,
    finished: results !== null,
    clock,
    rebuysOpen: areRebuysOpen(tournament),
    prizePool: totalBoughtIn(game),
    prizes: prizes.chips,
    prizeMoney: prizes.money,
    cashValue,
    placings: results ?? placingsSoFar(game, tournament),
  };
}

function stageOf({ ended, hand, lastHand }: Poker): Stage {
  if (ended) return 'ended';
  if (hand) return 'playing';
  return lastHand ? 'between' : 'lobby';
}

export function standingOf(game: Poker): GameStanding {
  const player = game.hand && onTurn(game.hand);
  return {
    stage: stageOf(game),
    seated: game.seats.map(({ id }) => id),
    waiting: game.queue.map(({ id }) => id),
    openings: whyNoEntry(game, false) ? null : game.settings.maxSeats - game.seats.length,
    waitingOn: player ? [player.id] : [],
    waitsOnHost: !game.ended && !player,
    anyoneDeals: game.settings.dealing === 'anyone',
    closed: whyClosed(game),
  };
}

export function viewOf(game: Poker, members: Members): PokerView {
  const { hand, tournament } = game;
  const deal = hand ?? nextDeal(game, members);
  const dealerId = deal?.players.at(-1)?.id ?? null;
  const player = hand && onTurn(hand);
  const betweenHands = game.lastHand ? 'pre-hand' : 'lobby';
  return {
    phase: game.ended ? 'ended' : (hand?.street ?? betweenHands),
    settings: game.settings,
    usualBuyIn: usualBuyIn(game),
    buyInMoney: game.settings.chipValue && toMoney(usualBuyIn(game), game.settings.chipValue),
    players: game.seats.map((seat) => playerView(game, seat, members)),
    canStartHand: !hand && deal !== null,
    handId: hand?.id ?? null,
    handNumber: game.handsPlayed + 1,
    blinds: hand?.blinds ?? nextBlinds(game),
    dealerButtonSeat: deal?.positions.dealerButtonSeat ?? null,
    smallBlindSeat: deal?.positions.smallBlindSeat ?? null,
    bigBlindSeat: deal?.positions.bigBlindSeat ?? null,
    dealerId,
    instruction: hand && dealerId && instructionFor(hand, isolate(usernameOf(dealerId, members))),
    actionSeat: player?.seatNumber ?? null,
    turn: hand && player ? turnOf(hand, player) : null,
    canAdvance: hand !== null && hand.street !== 'showdown' && !player,
    pots: hand?.pots ?? [],
    lastHand: game.lastHand,
    night: game.night,
    ledger: game.ledger,
    settlement: game.settlement,
    payments: game.payments,
    corrections: game.corrections,
    earlier: game.earlier,
    tournament: tournament && tournamentView(game, tournament),
  };
}

export function seatViewOf(game: Poker, id: PlayerId): PokerSeatView {
  const { hand } = game;
  const seat = seatOf(game, id);
  const player = inHand(game, id);
  const hasChoice = hand && hand.turn !== null && player && mayBet(player);
  return {
    advance: player?.advance ?? null,
    advancePrice: hasChoice ? priceFor(hand, player) : null,
    mayRebuy: seat !== undefined && !whyNoRebuy(game, seat),
  };
}
