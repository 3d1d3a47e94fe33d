import type { Members, GameContext } from '../../../rules/context.ts';
import { isLive, mayBet } from '../hand/betting.ts';
import { ledgerScope } from '../ledger/ledger.ts';
import { POKER_LIMITS } from '../limits.ts';
import { inHand, isNightOver } from '../lookups.ts';
import { carryOn, foldNow } from '../hand/streets.ts';
import { fact } from '../../../text/fact.ts';
import { freeSeat, tellLeft, tidyTable, type Departure } from './seats.ts';
import type { Poker, Seat } from '../state.ts';
import { hasRealChips } from '../real-chips/table.ts';

/** Someone in a hand keeps the seat until it ends, since they may yet win a pot or get a bet back. */
export function leaveTable(game: Poker, seat: Seat, reason: Departure, context: GameContext): void {
  if (seat.leaving) return;
  context.step('setup');
  tellLeft(seat, reason, context);
  const player = inHand(game, seat.id);
  if (!game.hand || !player) {
    freeSeat(game, seat, context);
    tidyTable(game, context);
    return;
  }
  seat.leaving = true;
  seat.requestedChips = 0;
  context.newMoment(ledgerScope(seat.id));
  // Nobody is all-in at an open pot, whatever their stack.
  if (!(game.hand.street === 'open' ? isLive(player) : mayBet(player))) return;
  context.log(foldNow(game.hand, player));
  carryOn(game, game.hand, context);
}

export function hasChipsInPlay(game: Poker, seat: Seat): boolean {
  return seat.stack > 0 || inHand(game, seat.id) !== undefined;
}

/** When the seat of someone who is away with no chips is given up, or Infinity. */
export function seatFreedAt(game: Poker, seat: Seat, members: Members): number {
  const awaySince = members.people[seat.id]?.awaySince ?? null;
  if (hasRealChips(game)) return Infinity;
  if (awaySince === null || hasChipsInPlay(game, seat) || isNightOver(game)) return Infinity;
  return awaySince + POKER_LIMITS.emptySeatMs;
}

/** Not a step unless someone is waiting to buy in: an undo would only meet the same deadline again. */
export function freeAbandonedSeats(game: Poker, context: GameContext): void {
  const abandoned = game.seats.filter((seat) => seatFreedAt(game, seat, context) <= context.now);
  for (const seat of abandoned) {
    context.log(fact('poker.seatFreed', seat.id, seat.seatNumber));
    tellLeft(seat, 'disconnected', context);
    freeSeat(game, seat, context);
  }
  if (abandoned.length === 0 || game.queue.length === 0) return;
  context.step('setup');
  tidyTable(game, context);
}
