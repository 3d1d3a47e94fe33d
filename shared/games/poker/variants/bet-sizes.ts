import type { Hand } from '../state.ts';
import { variantOf, type Limit } from './variants.ts';

const ROUNDS_AT_SMALL_BET = 2;

/** What a limit says about raising. Amounts are a player's total for the street. */
interface BetSizes {
  /** The bet that a full raise goes on top of. It is less than the bet to match while that is incomplete. */
  base(hand: Hand): number;
  /** `potTo` is a raise of the pot. */
  most(leastTo: number, potTo: number): number;
  /** How far the bet must rise for someone who has acted to raise again, in full raises. */
  reopensAt: number;
  /** Notes a raise, before it becomes the bet to match. */
  raise(hand: Hand, to: number): void;
}

/** This round's, which is 0 after the first. */
export function bringInOf({ stakes, street, game }: Hand): number {
  return stakes.bringIn > 0 && street === variantOf(game).streets[0] ? stakes.bringIn : 0;
}

/** What a full bet is when this street opens. */
export function betSizeOf({ stakes, street, game }: Hand): number {
  return variantOf(game).streets.indexOf(street) < ROUNDS_AT_SMALL_BET ? stakes.smallBet : stakes.bigBet;
}

const noLimit: BetSizes = {
  base: (hand) => (bringInOf(hand) > 0 && hand.toMatch < hand.stakes.smallBet ? 0 : hand.toMatch),
  most: () => Infinity,
  reopensAt: 1,
  raise(hand, to) {
    hand.fullRaise = Math.max(hand.fullRaise, to - hand.toMatch);
  },
};

export const BET_SIZES: Record<Limit, BetSizes> = {
  'no-limit': noLimit,
  'pot-limit': { ...noLimit, most: (leastTo, potTo) => Math.max(leastTo, potTo) },
  'fixed-limit': {
    base: (hand) => hand.fullBetTo,
    most: (leastTo) => leastTo,
    reopensAt: 0.5,
    raise(hand, to) {
      const { fullBetTo, fullRaise, toMatch } = hand;
      const added = to - Math.max(fullBetTo, Math.min(toMatch, bringInOf(hand)));
      if (to < fullBetTo + fullRaise && 2 * added < fullRaise) return;
      hand.fullBetTo = to;
      hand.fullBets += 1;
    },
  },
};
