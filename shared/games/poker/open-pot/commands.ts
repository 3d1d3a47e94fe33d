import * as z from 'zod/mini';
import { playerId } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { Actor } from '../../../rules/command.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import { chips, command, thisHand, thisStreet } from '../command.ts';
import { moveFact } from '../hand/move-fact.ts';
import { keepMove } from '../hand/streets.ts';
import { chipsBehind, expectChips } from '../lookups.ts';
import { wantsCards } from '../seating/positions.ts';
import type { Hand, HandPlayer, Move, Poker } from '../state.ts';
import { usualAnte } from '../variants/stakes.ts';
import { addToPot, expectOpenPot, joinPot, mayUsePot, potOf } from './pot.ts';

const transfer = z.object({ amount: chips, playerId: z.optional(playerId) });

/** The actor's own seat, or anyone's for whoever may deal. */
function playerFor(game: Poker, id: PlayerId | undefined, actor: Actor): HandPlayer {
  if ((id ?? actor.seat) !== actor.seat) actor.mustBe('dealer');
  return joinPot(game, id ?? actor.seat);
}

function spend(player: HandPlayer, amount: number): void {
  expectChips(amount, 1);
  if (amount > player.stack) refuse('INVALID_AMOUNT', fact('poker.hasOnly', player.stack));
  player.stack -= amount;
}

/** Whoever is about to pay the pot out, or to call for antes, must see it as it is now. */
function potChanged(context: GameContext): void {
  context.newMoment('street');
}

/** Everyone is told, since nobody waits for a turn here. */
function tell(hand: Hand, made: Omit<Move, 'street' | 'allIn'>, actor: Actor, context: GameContext): void {
  const move = { ...made, street: hand.street, allIn: false };
  keepMove(hand, move);
  const line = moveFact(move);
  context.announce(move.playerId === actor.seat ? line : fact('poker.enteredBy', line, actor.by));
  potChanged(context);
}

/** Moves made at the same time all count, so they go stale only with the hand. */
export const openPotCommands = {
  put_in: command({
    by: 'person',
    step: 'play',
    payload: transfer,
    moment: thisHand,
    run(game, { amount, playerId: id }, actor, context) {
      const hand = expectOpenPot(game);
      const player = playerFor(game, id, actor);
      spend(player, amount);
      addToPot(hand, amount);
      tell(hand, { playerId: player.id, action: 'put-in', amount }, actor, context);
    },
  }),

  take_from_pot: command({
    by: 'person',
    step: 'play',
    payload: transfer,
    moment: thisHand,
    run(game, { amount, playerId: id }, actor, context) {
      const hand = expectOpenPot(game);
      const player = playerFor(game, id, actor);
      expectChips(amount, 1);
      if (amount > potOf(hand)) refuse('INVALID_AMOUNT', fact('poker.potHoldsOnly', potOf(hand)));
      player.stack += amount;
      addToPot(hand, -amount);
      tell(hand, { playerId: player.id, action: 'take', amount }, actor, context);
    },
  }),

  pay_player: command({
    by: 'person',
    step: 'play',
    payload: z.extend(transfer, { to: playerId }),
    moment: thisHand,
    run(game, { amount, to, playerId: id }, actor, context) {
      const hand = expectOpenPot(game);
      const player = playerFor(game, id, actor);
      if (to === player.id) refuse('INVALID_MOVE', fact('poker.moveNeedsTwo'));
      spend(player, amount);
      joinPot(game, to).stack += amount;
      tell(hand, { playerId: player.id, action: 'pay', amount, to }, actor, context);
    },
  }),

  owner_ante_up: command({
    by: 'dealer',
    step: 'play',
    payload: z.object({ amount: z.optional(chips) }),
    moment: thisStreet,
    run(game, { amount = usualAnte(game) }, _, context) {
      const hand = expectOpenPot(game);
      expectChips(amount, 1);
      context.announce(fact('poker.everyoneAntes', amount));
      for (const seat of game.seats) {
        if (!mayUsePot(game, seat) || !wantsCards(game, { ...seat, stack: chipsBehind(game, seat) }, context))
          continue;
        const player = joinPot(game, seat.id);
        const paid = Math.min(amount, player.stack);
        player.stack -= paid;
        addToPot(hand, paid);
        keepMove(hand, {
          playerId: seat.id,
          street: hand.street,
          action: 'put-in',
          amount: paid,
          allIn: false,
        });
      }
      potChanged(context);
    },
  }),
};
