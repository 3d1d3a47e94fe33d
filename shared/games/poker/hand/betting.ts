import type { Action, Hand, HandPlayer } from '../state.ts';
import { sumOf } from '../sums.ts';
import { BET_SIZES, bringInOf } from '../variants/bet-sizes.ts';
import { firstStreet } from '../variants/variants.ts';

/** What the player on turn may do. Every `…To` is their total for the street, or null if they may not raise. */
export interface Turn {
  actions: Action[];
  toCall: number;
  minTo: number | null;
  halfPotTo: number | null;
  potTo: number | null;
  /** All-in, unless a limit stops short of that. */
  maxTo: number | null;
  straddleTo: number | null;
  /** The least raise makes a bring-in or a short all-in up to a full bet. */
  completes: boolean;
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

export function owesBringIn(hand: Hand): boolean {
  return hand.toMatch === 0 && bringInOf(hand) > 0;
}

/** What it takes to stay in. A bring-in counts before it is posted. */
function goingRate(hand: Hand): number {
  return hand.toMatch || bringInOf(hand);
}

export function priceFor(hand: Hand, player: HandPlayer): number {
  const target = hasOpponent(hand, player) ? goingRate(hand) : highestBet(hand);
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

function isReopened(hand: Hand, actedAt: number): boolean {
  const { toMatch, fullRaise, stakes, game } = hand;
  // Completing a bring-in is the round's first bet, however little it adds.
  const wasCompleted = actedAt <= bringInOf(hand) && actedAt < stakes.smallBet && toMatch >= stakes.smallBet;
  return toMatch - actedAt >= fullRaise * BET_SIZES[game.limit].reopensAt || (actedAt > 0 && wasCompleted);
}

function mayRaise(hand: Hand, player: HandPlayer): boolean {
  const { actedAt, bet, stack } = player;
  const isCapped = hand.fullBets >= (hand.stakes.cap ?? Infinity);
  const isOpen = !isCapped && (actedAt === null || isReopened(hand, actedAt));
  return isOpen && bet + stack > goingRate(hand) && hasOpponent(hand, player);
}

export function potAfterCall(hand: Hand, toCall: number): number {
  const { game, street, players, deadChips, toMatch } = hand;
  const assumed = game.limit === 'pot-limit' && street === firstStreet(game) ? hand.unposted : 0;
  // A bring-in that is still owed is not a bet to call.
  return sumOf(players, ({ inPots, bet }) => inPots + bet) + deadChips + assumed + Math.min(toCall, toMatch);
}

export function turnOf(hand: Hand, player: HandPlayer): Turn {
  const toCall = priceFor(hand, player);
  const actions: Action[] = owesBringIn(hand) ? ['bring-in'] : ['fold', toCall > 0 ? 'call' : 'check'];
  if (!mayRaise(hand, player)) {
    if (toCall === player.stack) actions.push('all-in');
    const closed = { minTo: null, halfPotTo: null, potTo: null, maxTo: null, straddleTo: null };
    return { actions, toCall, ...closed, completes: false };
  }

  const { toMatch } = hand;
  const sizes = BET_SIZES[hand.game.limit];
  const allInTo = player.bet + player.stack;
  const pot = potAfterCall(hand, toCall);
  const base = sizes.base(hand);
  const minTo = Math.min(allInTo, base + hand.fullRaise);
  const maxTo = Math.min(allInTo, sizes.most(minTo, toMatch + pot));
  const raiseBy = (chips: number): number => Math.max(minTo, Math.min(maxTo, toMatch + chips));
  actions.push(toMatch === 0 ? 'bet' : 'raise');
  if (maxTo === allInTo) actions.push('all-in');

  const straddle = 2 * hand.blinds.bigBlind;
  const straddleTo = hand.mayStraddle && allInTo >= straddle ? straddle : null;
  if (straddleTo !== null) actions.push('straddle');
  const halfPotTo = raiseBy(Math.floor(pot / 2));
  return {
    actions,
    toCall,
    minTo,
    halfPotTo,
    potTo: raiseBy(pot),
    maxTo,
    straddleTo,
    completes: base < toMatch,
  };
}
