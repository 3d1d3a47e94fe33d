import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import { fact } from '../../../text/fact.ts';
import { isLive } from '../hand/betting.ts';
import { dealIn } from '../hand/deal.ts';
import { expectHand, expectSeat, inHand } from '../lookups.ts';
import { clockwiseFrom } from '../seating/ring.ts';
import type { Hand, HandPlayer, Poker, Seat } from '../state.ts';

export function expectOpenPot(game: Poker): Hand {
  const hand = expectHand(game);
  return hand.street === 'open' ? hand : refuse('NOT_OPEN_POT', fact('poker.notOpenPot'));
}

export function potOf({ pots }: Hand): number {
  return pots[0]?.amount ?? 0;
}

/** There is one pot, which anyone still playing can win, whatever they put in. */
export function addToPot(hand: Hand, chips: number): void {
  const amount = potOf(hand) + chips;
  const eligiblePlayerIds = hand.players.filter(isLive).map(({ id }) => id);
  hand.pots = amount > 0 ? [{ id: 'main', amount, eligiblePlayerIds }] : [];
}

export function mayUsePot(game: Poker, seat: Seat): boolean {
  const player = inHand(game, seat.id);
  return game.hand?.street === 'open' && !seat.leaving && (!player || isLive(player));
}

/** An open pot may last all evening, so someone who was not dealt in joins it with their first move. */
export function joinPot(game: Poker, id: PlayerId): HandPlayer {
  const hand = expectOpenPot(game);
  const seat = expectSeat(game, id);
  if (!mayUsePot(game, seat)) refuse('PLAYER_NOT_ACTIVE', fact('poker.outOfPot'));
  const present = inHand(game, id);
  if (present) return present;
  const player = dealIn(seat);
  hand.players = clockwiseFrom(hand.positions.dealerButtonSeat, [...hand.players, player]);
  addToPot(hand, 0);
  return player;
}
