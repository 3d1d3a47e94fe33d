import * as z from 'zod/mini';
import { nothing, wholeNumber } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import { command, seatNumber, thisHand, thisStreet } from '../command.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectHand, expectNoHand, isNightOver } from '../lookups.ts';
import { giveButton } from '../seating/button.ts';
import { nextDeal } from '../seating/positions.ts';
import type { Hand, Poker } from '../state.ts';
import { gameWish, pickGame } from '../variants/picking.ts';
import { sharesOf, streetAfter } from '../variants/variants.ts';
import { awardsFor, potWinners } from './awards.ts';
import { startHand } from './deal.ts';
import { cancelHand, finishHand } from './finish.ts';
import { carryOn, collectBets, openStreet } from './streets.ts';

function expectBeforeShowdown(game: Poker): Hand {
  const hand = expectHand(game);
  if (hand.street === 'showdown') refuse('ALREADY_SHOWDOWN', fact('poker.alreadyShowdown'));
  if (hand.street === 'open') refuse('BETTING_CLOSED', fact('poker.openPotHasNoRounds'));
  return hand;
}

/** Deals straight after a payout, if there can be another hand. */
function dealOn(game: Poker, context: GameContext): void {
  if (isNightOver(game) || !nextDeal(game, context)) return;
  const paid = game.lastHand;
  startHand(game, context);
  if (game.hand) game.lastHand = paid;
  // The room never sees the table between these two hands.
  context.newMoment('stage');
}

export const dealingCommands = {
  owner_assign_button: command({
    by: 'runner',
    step: 'play',
    payload: z.object({ seatNumber }),
    moment: thisHand,
    run(game, { seatNumber }, _, context) {
      expectNoHand(game);
      const seat = game.seats.find((taken) => taken.seatNumber === seatNumber);
      if (!seat) refuse('SEAT_EMPTY', fact('poker.seatEmpty', seatNumber));
      giveButton(game, seat.id, context);
    },
  }),

  owner_start_hand: command({
    by: 'dealer',
    step: 'play',
    payload: z.object({ game: z.optional(gameWish) }),
    moment: thisHand,
    run(game, { game: wish }, actor, context) {
      if (wish) pickGame(game, wish, actor);
      startHand(game, context);
    },
  }),

  owner_advance_round: command({
    by: 'dealer',
    step: 'play',
    payload: nothing,
    moment: thisStreet,
    run(game, _, __, context) {
      const hand = expectBeforeShowdown(game);
      if (hand.turn !== null || hand.needsOpener)
        refuse('ROUND_NOT_COMPLETE', fact('poker.roundNotComplete'));
      hand.dealFrom = streetAfter(hand.game, hand.street);
      openStreet(hand, hand.dealFrom, context);
      carryOn(game, hand, context);
    },
  }),

  owner_run_it: command({
    by: 'dealer',
    step: 'play',
    payload: z.object({ times: wholeNumber(1, POKER_LIMITS.runs) }),
    moment: thisStreet,
    run(game, { times }, actor, context) {
      const hand = expectHand(game);
      if (!game.settings.runItTwice) actor.mustBe('host');
      if (!hand.mayRunAgain) refuse('NOT_ALL_IN', fact('poker.notAllIn'));
      hand.runs = times;
      context.announce(fact('poker.runsIt', times));
      // Winners that were picked for another number of runs are stale.
      context.newMoment('street');
    },
  }),

  owner_select_winners: command({
    by: 'dealer',
    step: 'play',
    payload: z.object({ potWinners, deal: z.optional(z.boolean()), game: z.optional(gameWish) }),
    moment: thisStreet,
    run(game, { potWinners, deal, game: wish }, actor, context) {
      const { street, pots, game: played, runs } = expectHand(game);
      if (street !== 'showdown' && street !== 'open') refuse('NOT_SHOWDOWN', fact('poker.notShowdown'));
      const awards = awardsFor(pots, sharesOf(played, runs), potWinners);
      const distributions = awards.map(({ potId, winnerPlayerIds, amounts, share }) => ({
        potId,
        winnerPlayerIds,
        amounts,
        share,
      }));
      if (awards.length === 0) context.log(fact('poker.potClosed'));
      context.notify({ type: 'pots_distributed', payload: { distributions } });
      finishHand(game, awards, context);
      context.log(fact('poker.awardedBy', actor.by));
      if (wish) pickGame(game, wish, actor);
      if (deal) dealOn(game, context);
    },
  }),

  owner_end_hand: command({
    by: 'dealer',
    step: 'play',
    payload: z.object({ outcome: z.optional(z.enum(['cancel', 'showdown'])) }),
    // A skip plays the bets as they lie, so it is for the bets that the dealer saw.
    moment: ({ outcome }) => (outcome === 'showdown' ? 'turn' : 'hand'),
    run(game, { outcome }, { by }, context) {
      if (outcome !== 'showdown') {
        context.announce(fact('poker.misdeal', by));
        context.notify({
          type: 'hand_ended',
          payload: { handId: expectHand(game).id, reason: 'owner_cancelled' },
        });
        cancelHand(game, context);
        return;
      }
      const hand = expectBeforeShowdown(game);
      context.announce(fact('poker.skippedToShowdown', by));
      collectBets(hand, context);
      hand.dealFrom = streetAfter(hand.game, hand.street);
      openStreet(hand, 'showdown', context);
      carryOn(game, hand, context);
    },
  }),
};
