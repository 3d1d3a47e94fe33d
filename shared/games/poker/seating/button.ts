import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { expectSeat } from '../lookups.ts';
import type { Poker } from '../state.ts';
import { nextDeal, wantsCards } from './positions.ts';

/** Starts the blinds again from this player, and tells the table who will really deal. */
export function giveButton(game: Poker, id: PlayerId, context: GameContext): void {
  const seat = expectSeat(game, id);
  game.chosenButton = seat.seatNumber;
  const name = context.nameOf(id);
  const dealer = nextDeal(game, context)?.players.at(-1);
  if (dealer && dealer.id !== id) {
    context.announce(`${name} is not in the next hand, so ${context.nameOf(dealer.id)} deals it.`);
  } else if (wantsCards(game, seat, context)) context.log(`The button goes to ${name}.`);
  else context.log(`The button waits at ${name}’s seat.`);
}
