import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import { isGone, seatOf } from '../lookups.ts';
import { takeSeat } from '../seating/commands.ts';
import { freeSeat, tellLeft } from '../seating/seats.ts';
import type { Poker } from '../state.ts';

/** Between two nights, when no seat has chips. They stay in the room and in the standings. */
export function freeAbsentSeats(game: Poker, here: readonly PlayerId[], context: GameContext): void {
  for (const seat of game.seats.filter(({ id }) => !here.includes(id))) {
    context.log(fact('season.notHere', seat.id));
    tellLeft(seat, 'voluntary', context);
    freeSeat(game, seat, context);
  }
}

/** Whoever is here and has no seat buys in, or waits for one. */
export function seatArrivals(game: Poker, here: readonly PlayerId[], context: GameContext): void {
  for (const id of new Set(here)) {
    if (isGone({ id }, context)) refuse('PLAYER_NOT_FOUND', fact('season.notInRoom'));
    if (!seatOf(game, id)) takeSeat(game, { id, wait: true, isApproved: true }, context);
  }
}
