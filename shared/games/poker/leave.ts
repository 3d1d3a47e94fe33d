import type { Company, Table } from '../../room/game.ts';
import { mayBet } from './betting.ts';
import { ledgerScope } from './ledger.ts';
import { POKER_LIMITS } from './limits.ts';
import { inHand, isNightOver } from './lookups.ts';
import { carryOn, foldNow } from './play.ts';
import { freeSeat, tellLeft, tidyTable, type Departure } from './seats.ts';
import type { Poker, Seat } from './state.ts';

/** Someone in a hand keeps the seat until it ends, since they may yet win a pot or get a bet back. */
export function leaveTable(game: Poker, seat: Seat, reason: Departure, table: Table): void {
  if (seat.leaving) return;
  table.step();
  tellLeft(seat, reason, table);
  const player = inHand(game, seat.id);
  if (!game.hand || !player) {
    freeSeat(game, seat, table);
    tidyTable(game, table);
    return;
  }
  seat.leaving = true;
  seat.requestedChips = 0;
  table.newMoment(ledgerScope(seat.id));
  if (!mayBet(player)) return;
  table.log(foldNow(game.hand, player, table));
  carryOn(game, game.hand, table);
}

export function hasChipsInPlay(game: Poker, seat: Seat): boolean {
  return seat.stack > 0 || inHand(game, seat.id) !== undefined;
}

/** When the seat of someone who is away with no chips is given up, or Infinity. */
export function seatFreedAt(game: Poker, seat: Seat, company: Company): number {
  const awaySince = company.people[seat.id]?.awaySince ?? null;
  if (awaySince === null || hasChipsInPlay(game, seat) || isNightOver(game)) return Infinity;
  return awaySince + POKER_LIMITS.emptySeatMs;
}

/** Not a step unless someone is waiting to buy in: an undo would only meet the same deadline again. */
export function freeAbandonedSeats(game: Poker, table: Table): void {
  const abandoned = game.seats.filter((seat) => seatFreedAt(game, seat, table) <= table.now);
  for (const seat of abandoned) {
    table.log(`${table.nameOf(seat.id)} is away with no chips, so seat ${seat.seatNumber} is free.`);
    tellLeft(seat, 'disconnected', table);
    freeSeat(game, seat, table);
  }
  if (abandoned.length === 0 || game.queue.length === 0) return;
  table.step();
  tidyTable(game, table);
}
