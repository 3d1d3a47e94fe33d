import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { expectSeat } from '../lookups.ts';
import type { Poker } from '../state.ts';
import { fact } from '../../../text/fact.ts';
import { nextDeal, wantsCards } from './positions.ts';

/** Starts the blinds again from this player, and tells the table who will really deal. */
export function giveButton(game: Poker, id: PlayerId, context: GameContext): void {
  const seat = expectSeat(game, id);
  game.chosenButton = seat.seatNumber;
  const dealer = nextDeal(game, context)?.players.at(-1);
  if (dealer && dealer.id !== id) {
    context.announce(fact('poker.buttonPassedOn', id, dealer.id));
  } else if (wantsCards(game, seat, context)) context.log(fact('poker.buttonGoes', id));
  else context.log(fact('poker.buttonWaits', id));
}
