import type { GameContext } from '../../../rules/context.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import { isLive, mayBet, nextToAct, owesBringIn, priceFor } from './betting.ts';
import { finishHand } from './finish.ts';
import { POKER_LIMITS } from '../limits.ts';
import { seatOf } from '../lookups.ts';
import { moveFact } from './move-fact.ts';
import type { Choice } from './moves.ts';
import { layerPots, uncalledBet } from './pots.ts';
import { previewShowdown } from './showdown.ts';
import type { Hand, HandPlayer, Move, Poker, Street } from '../state.ts';
import { BET_SIZES, betSizeOf } from '../variants/bet-sizes.ts';
import { streetName } from '../variants/names.ts';
import { streetAfter, variantOf, type Played } from '../variants/variants.ts';

/** Takes as much of `chips` as the player has, and says how much that was. */
export function pay(player: HandPlayer, chips: number): number {
  const paid = Math.min(chips, player.stack);
  player.stack -= paid;
  if (player.stack === 0) player.allIn = true;
  return paid;
}

function fold({ players, pots }: Hand, player: HandPlayer): void {
  player.foldOrder = players.length - players.filter(isLive).length + 1;
  for (const pot of pots) {
    const others = pot.eligiblePlayerIds.filter((id) => id !== player.id);
    // A pot with one player left in it is theirs already.
    if (others.length > 0) pot.eligiblePlayerIds = others;
  }
}

export function keepMove(hand: Hand, move: Move): void {
  if (hand.moves.length < POKER_LIMITS.movesPerHand) hand.moves.push(move);
}

/** A bring-in that was posted short still costs the others a full one. */
function raiseTo(hand: Hand, { action, amount }: Choice): void {
  const to = action === 'bring-in' ? hand.stakes.bringIn : amount;
  // A straddle is a new big blind.
  if (action === 'straddle') hand.fullRaise = to;
  else if (action !== 'bring-in' || to === hand.stakes.smallBet) BET_SIZES[hand.game.limit].raise(hand, to);
  hand.toMatch = to;
}

/** Plays a choice that is known to be legal, and gives its line for the log. `carryOn` must follow. */
export function playMove(hand: Hand, player: HandPlayer, choice: Choice): Fact {
  const { action, amount } = choice;
  if (action === 'fold') fold(hand, player);
  else if (action === 'call') player.bet += pay(player, amount);
  else if (action !== 'check') {
    player.bet += pay(player, amount - player.bet);
    raiseTo(hand, choice);
  }
  if (action !== 'straddle') player.actedAt = hand.toMatch;
  player.lastAction = player.allIn ? 'all-in' : action;
  player.advance = null;
  hand.mayStraddle = false;
  const move: Move = { playerId: player.id, street: hand.street, action, amount, allIn: player.allIn };
  keepMove(hand, move);
  return moveFact(move);
}

/** Ends the betting round: the uncalled bet goes back, and the rest goes into the pots. */
export function collectBets(hand: Hand, context: GameContext): void {
  const { players, pots } = hand;
  const uncalled = uncalledBet(players);
  for (const [index, player] of players.entries()) {
    const returned = index === uncalled.index ? uncalled.chips : 0;
    if (returned > 0) context.log(fact('poker.takesBack', player.id, returned));
    player.stack += returned;
    player.inPots += player.bet - returned;
    player.bet = 0;
    player.advance = null;
  }
  const potsBefore = Math.max(1, pots.length);
  hand.turn = null;
  hand.needsOpener = false;
  hand.toMatch = 0;
  hand.pots = layerPots(players, hand.deadChips);
  if (hand.pots.length > potsBefore) context.notify({ type: 'pots_updated', payload: { pots: hand.pots } });
}

/** What to deal for a street after the first. */
export function dealFact(game: Played, street: Street): Fact {
  if (!game.house) return fact('poker.deal', street);
  const typed = game.house.rounds[variantOf(game).streets.indexOf(street)];
  return typed
    ? fact('poker.dealTyped', streetName(street), typed)
    : fact('poker.dealRound', streetName(street));
}

function streetLine(game: Played, street: Street): Fact {
  if (street === 'showdown') return fact('poker.showdown');
  return game.house ? fact('poker.sentence', dealFact(game, street)) : fact('poker.dealt', street);
}

export function openStreet(hand: Hand, street: Street, context: GameContext): void {
  context.notify({ type: 'round_advanced', payload: { newPhase: street, previousPhase: hand.street } });
  context.log(streetLine(hand.game, street));
  context.newMoment('street');
  hand.street = street;
  hand.fullRaise = betSizeOf(hand);
  hand.fullBets = hand.fullBetTo = 0;
  hand.needsOpener = street !== 'showdown' && variantOf(hand.game).opener === 'cards';
  hand.mayStraddle = false;
  for (const player of hand.players) {
    player.actedAt = null;
    if (mayBet(player)) player.lastAction = null;
  }
}

/** What a player need not be asked: their advance action, or check/fold while they sit out of a tournament. */
function standingOrder(game: Poker, hand: Hand, player: HandPlayer): Choice | null {
  const isAbsent = game.tournament !== null && seatOf(game, player.id)?.sittingOut === true;
  if (!player.advance && !isAbsent) return null;
  const price = priceFor(hand, player);
  if (owesBringIn(hand)) return { action: 'bring-in', amount: price };
  if (price === 0) return { action: 'check', amount: 0 };
  return player.advance?.action === 'call'
    ? { action: 'call', amount: price }
    : { action: 'fold', amount: 0 };
}

/** Gives the turn to the next player who has to be asked. Says whether the hand waits for anyone. */
function passTurn(game: Poker, hand: Hand, context: GameContext, from: number): boolean {
  for (const waiting of hand.players) {
    const { advance } = waiting;
    if (advance?.action === 'call' && advance.amount !== priceFor(hand, waiting)) waiting.advance = null;
  }
  const turn = nextToAct(hand, from);
  const player = turn === null ? undefined : hand.players[turn];
  if (turn === null || !player) return false;
  if (hand.needsOpener) return true;
  hand.turn = turn;
  const choice = standingOrder(game, hand, player);
  if (!choice) return true;
  context.log(playMove(hand, player, choice));
  return passTurn(game, hand, context, turn + 1);
}

/** Moves the hand on, from the player at index `from`, until it needs somebody or is over. */
export function carryOn(game: Poker, hand: Hand, context: GameContext, from = hand.turn ?? 0): void {
  context.newMoment('turn');
  if (hand.street === 'open') return;
  const firstStreet = hand.street;
  while (hand.street !== 'showdown') {
    if (passTurn(game, hand, context, hand.street === firstStreet ? from : 0)) return;
    collectBets(hand, context);
    if (hand.players.filter(isLive).length < 2) break;
    const next = streetAfter(hand.game, hand.street);
    hand.mayRunAgain ||= next !== 'showdown' && hand.players.filter(mayBet).length < 2;
    if (!game.settings.autoAdvance) return;
    // Antes alone can put a bomb pot all-in, before any of its cards are out.
    const isUndealt = hand.game.bombPot && hand.moves.length === 0;
    if (!isUndealt) hand.dealFrom = streetAfter(hand.game, firstStreet);
    openStreet(hand, next, context);
  }
  context.newMoment('street');
  const { ask, awards } = previewShowdown(hand.pots, [{}], []);
  if (!ask) finishHand(game, awards, context);
}

/** Folds a player whether or not it is their turn, and gives the line for the log. `carryOn` must follow. */
export function foldNow(hand: Hand, player: HandPlayer): Fact {
  return playMove(hand, player, { action: 'fold', amount: 0 });
}
