import { isolate } from '../../protocol/names.ts';
import type { PlayerId, Stage, Standing } from '../../protocol/view.ts';
import type { Company } from '../../room/game.ts';
import { mayBet, onTurn, priceFor, turnOf, type Turn } from './betting.ts';
import type { Clock } from './clock.ts';
import { nextBlinds } from './deal.ts';
import { areRebuysOpen, usualBuyIn, whyClosed } from './entry.ts';
import { totalBoughtIn } from './ledger.ts';
import { inHand, seatOf } from './lookups.ts';
import { streetAfter } from './play.ts';
import { playerView, usernameOf, type PlayerView } from './player-view.ts';
import { nextDeal } from './positions.ts';
import { whyNoRebuy } from './rebuys.ts';
import type { Pot } from './showdown.ts';
import { STREETS } from './state.ts';
import type { AdvanceAction, Blinds, Hand, HandOutcome, LedgerLine, Payment, Placing } from './state.ts';
import type { Poker, Settings, Street, Tournament, TournamentPlan } from './state.ts';
import { placingsSoFar, prizesOf } from './tournament.ts';

export type { PlayerView, Turn };

export interface TournamentView extends TournamentPlan {
  started: boolean;
  /** The prizes are paid, and are in the settlement. */
  finished: boolean;
  /** Read it with `readClock`, at the server's time. */
  clock: Clock;
  rebuysOpen: boolean;
  /** In chips, like the prizes. The table's chip value turns them into money. */
  prizePool: number;
  /** First place first. */
  prizes: number[];
  /** Those who are out, best first. Once it is finished, everyone. */
  placings: Placing[];
}

export interface PokerView {
  phase: 'lobby' | 'pre-hand' | Street | 'ended';
  settings: Settings;
  /** What `take_seat` and `rebuy` buy when they name no amount. */
  usualBuyIn: number;
  /** By seat number. */
  players: PlayerView[];
  /** Who may deal, award, fold others and enter their spoken actions. */
  mayDeal: PlayerId[];
  canStartHand: boolean;
  /** Null between hands. */
  handId: string | null;
  /** This and the next five are of the hand being played, or else of the next one. */
  handNumber: number;
  blinds: Blinds;
  /** Null with too few players. The button and the small blind may be on a vacant seat. */
  dealerButtonSeat: number | null;
  smallBlindSeat: number | null;
  bigBlindSeat: number | null;
  /** Who deals the real cards: the button, or the player before a dead one. */
  dealerId: PlayerId | null;
  /** What to do with the real cards, such as "Deal the flop". Null once the street's betting has begun. */
  instruction: string | null;
  actionSeat: number | null;
  turn: Turn | null;
  /** The betting round is over and waits for `owner_advance_round`. */
  canAdvance: boolean;
  /** The main pot first. This street's bets are still in front of the players. */
  pots: Pot[];
  /** Between hands, how the last one ended. */
  lastHand: HandOutcome | null;
  /** Which of the room's ledgers this is. Records of other nights do not belong to it. */
  night: number;
  ledger: LedgerLine[];
  /** The fewest payments that clear everyone, without those ticked off. */
  settlement: Payment[];
  tournament: TournamentView | null;
}

export interface PokerSeatView {
  advance: AdvanceAction | null;
  /** What a call chosen in advance would cost. Null when this seat has no choice ahead of it. */
  advancePrice: number | null;
  mayRebuy: boolean;
}

export function whoMayDeal(game: Poker, { ownerId, standInId }: Company): PlayerId[] {
  const seated = game.settings.dealing === 'anyone' ? game.seats.map(({ id }) => id) : [];
  return [...new Set([ownerId, standInId ?? ownerId, ...seated])];
}

function instructionFor(hand: Hand, dealer: string): string | null {
  const { street, dealFrom, turn, players } = hand;
  if (street !== 'showdown' && turn === null) {
    return street === 'river' ? 'On to the showdown' : `On to the ${streetAfter(street)}`;
  }
  if (street !== 'showdown' && players.some(({ actedAt }) => actedAt !== null)) return null;
  if (street === 'preflop') return `${dealer} deals`;
  const due = STREETS.slice(STREETS.indexOf(dealFrom), STREETS.indexOf(street) + 1);
  const cards = due.filter((name) => name !== 'showdown').join(', ');
  if (cards === '') return 'Show your cards';
  const deal = `Deal the ${cards.replace(/, (\w+)$/, ' and $1')}`;
  return street === 'showdown' ? `${deal}, then show your cards` : deal;
}

function tournamentView(game: Poker, tournament: Tournament): TournamentView {
  const { startingStack, levels, rebuyUntilLevel, payouts, started, clock, results } = tournament;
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
    prizes: prizesOf(game, tournament),
    placings: results ?? placingsSoFar(game, tournament),
  };
}

function stageOf({ ended, hand, lastHand }: Poker): Stage {
  if (ended) return 'ended';
  if (hand) return 'playing';
  return lastHand ? 'between' : 'lobby';
}

export function standingOf(game: Poker, { ownerId, standInId }: Company): Standing {
  const player = game.hand && onTurn(game.hand);
  return {
    stage: stageOf(game),
    seated: game.seats.map(({ id }) => id),
    waiting: game.queue.map(({ id }) => id),
    waitingOn: game.ended ? [] : [player?.id ?? standInId ?? ownerId],
    closed: whyClosed(game),
  };
}

export function viewOf(game: Poker, company: Company): PokerView {
  const { hand, tournament } = game;
  const deal = hand ?? nextDeal(game, company);
  const dealerId = deal?.players.at(-1)?.id ?? null;
  const player = hand && onTurn(hand);
  const betweenHands = game.lastHand ? 'pre-hand' : 'lobby';
  return {
    phase: game.ended ? 'ended' : (hand?.street ?? betweenHands),
    settings: game.settings,
    usualBuyIn: usualBuyIn(game),
    players: game.seats.map((seat) => playerView(game, seat, company)),
    mayDeal: whoMayDeal(game, company),
    canStartHand: !hand && deal !== null,
    handId: hand?.id ?? null,
    handNumber: game.handsPlayed + 1,
    blinds: hand?.blinds ?? nextBlinds(game),
    dealerButtonSeat: deal?.positions.dealerButtonSeat ?? null,
    smallBlindSeat: deal?.positions.smallBlindSeat ?? null,
    bigBlindSeat: deal?.positions.bigBlindSeat ?? null,
    dealerId,
    instruction: hand && dealerId && instructionFor(hand, isolate(usernameOf(dealerId, company))),
    actionSeat: player?.seatNumber ?? null,
    turn: hand && player ? turnOf(hand, player) : null,
    canAdvance: hand !== null && hand.street !== 'showdown' && !player,
    pots: hand?.pots ?? [],
    lastHand: game.lastHand,
    night: game.night,
    ledger: game.ledger,
    settlement: game.settlement,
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
