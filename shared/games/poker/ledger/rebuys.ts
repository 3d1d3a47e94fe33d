import { refuse, type Problem } from '../../../protocol/refusal.ts';
import { fact } from '../../../text/fact.ts';
import { usualBuyIn, whyNoEntry } from './entry.ts';
import { hasChipsInPlay } from '../seating/leave.ts';
import { expectChips } from '../lookups.ts';
import type { Poker, Seat } from '../state.ts';

export const LEAVING: Problem = {
  code: 'LEAVING',
  reason: fact('poker.leaving'),
};
const STILL_IN: Problem = {
  code: 'STILL_IN',
  reason: fact('poker.stillIn'),
};

export function whyNoRebuy(game: Poker, seat: Seat): Problem | null {
  if (seat.leaving) return LEAVING;
  return whyNoEntry(game, true) ?? (game.tournament && hasChipsInPlay(game, seat) ? STILL_IN : null);
}

/** The chips that a buy-in of `amount` is for. In a tournament everyone pays the same. */
export function chipsToBuy(game: Poker, amount = usualBuyIn(game)): number {
  expectChips(amount, 1);
  if (game.tournament && amount !== game.tournament.startingStack) {
    refuse('INVALID_AMOUNT', fact('poker.tournamentStack', game.tournament.startingStack));
  }
  return amount;
}
