import type { Action, Hand, HandPlayer } from '../state.ts';
import { sumOf } from '../sums.ts';

/** What the player on turn may do. Every `…To` is their total for the street, or null if they may not raise. */
export interface Turn {
  actions: Action[];
  toCall: number;
  minTo: number | null;
  halfPotTo: number | null;
  potTo: number | null;
  /** All-in, unless a pot limit stops short of that. */
  maxTo: number | null;
  straddleTo: number | null;
}

export function isLive(player: HandPlayer): boolean {
  return player.foldOrder === null;
}

export function mayBet(player: HandPlayer): boolean {
  return isLive(player) && !player.allIn;
}

function highestBet(hand: Hand): number {
  return Math.max(...hand.players.map(({ bet }) => bet));
}

function hasOpponent(hand: Hand, { id }: HandPlayer): boolean {
  return hand.players.some((other) => other.id !== id && mayBet(other));
}

export function priceFor(hand: Hand, player: HandPlayer): number {
  const target = hasOpponent(hand, player) ? hand.toMatch : highestBet(hand);
  return Math.min(player.stack, target - player.bet);
}

function mustAct(hand: Hand, player: HandPlayer): boolean {
  if (!mayBet(player)) return false;
  return priceFor(hand, player) > 0 || (player.actedAt === null && hasOpponent(hand, player));
}

/** The first player to act, clockwise from index `from` itself. Null when the betting round is over. */
export function nextToAct(hand: Hand, from: number): number | null {
  const { players } = hand;
  if (players.filter(isLive).length < 2) return null;
  for (let step = 0; step < players.length; step++) {
    const index = (from + step) % players.length;
    const player = players[index];
    if (player && mustAct(hand, player)) return index;
  }
  return null;
}

export function onTurn(hand: Hand): HandPlayer | undefined {
  return hand.turn === null ? undefined : hand.players[hand.turn];
}

function mayRaise(hand: Hand, player: HandPlayer): boolean {
  const isReopened = player.actedAt === null || hand.toMatch - player.actedAt >= hand.fullRaise;
  return isReopened && player.bet + player.stack > hand.toMatch && hasOpponent(hand, player);
}

export function turnOf(hand: Hand, player: HandPlayer): Turn {
  const toCall = priceFor(hand, player);
  const actions: Action[] = ['fold', toCall > 0 ? 'call' : 'check'];
  if (!mayRaise(hand, player)) {
    if (toCall === player.stack) actions.push('all-in');
    return { actions, toCall, minTo: null, halfPotTo: null, potTo: null, maxTo: null, straddleTo: null };
  }

  const allInTo = player.bet + player.stack;
  const assumed = hand.potLimit && hand.street === 'preflop' ? hand.unposted : 0;
  const potAfterCall =
    sumOf(hand.players, ({ inPots, bet }) => inPots + bet) + hand.deadChips + assumed + toCall;
  const raiseBy = (chips: number): number =>
    Math.min(allInTo, hand.toMatch + Math.max(chips, hand.fullRaise));
  const potTo = raiseBy(potAfterCall);
  const maxTo = hand.potLimit ? potTo : allInTo;
  actions.push(hand.toMatch === 0 ? 'bet' : 'raise');
  if (maxTo === allInTo) actions.push('all-in');

  const straddle = 2 * hand.blinds.bigBlind;
  const straddleTo = hand.mayStraddle && allInTo >= straddle ? straddle : null;
  if (straddleTo !== null) actions.push('straddle');
  const halfPotTo = raiseBy(Math.floor(potAfterCall / 2));
  return { actions, toCall, minTo: raiseBy(0), halfPotTo, potTo, maxTo, straddleTo };
}
