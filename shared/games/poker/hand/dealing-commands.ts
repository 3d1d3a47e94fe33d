import * as z from 'zod/mini';
import { label, nothing, playerId } from '../../../protocol/frames.ts';
import { refuse, Refusal } from '../../../protocol/refusal.ts';
import { fact } from '../../../text/fact.ts';
import { startHand } from './deal.ts';
import { cancelHand, finishHand } from './finish.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectHand, expectNoHand } from '../lookups.ts';
import { giveButton } from '../seating/button.ts';
import { carryOn, collectBets, openStreet, streetAfter } from './streets.ts';
import { awardPot, awardProblem, type Award, type Pot, type PotWinners } from './showdown.ts';
import type { Hand, Poker } from '../state.ts';
import { chips, command, seatNumber, thisHand } from '../command.ts';

const thisStreet = (): string => 'street';
const onePerSeat = z.maxLength(POKER_LIMITS.seats);
const winnersOfPot = z.object({
  potId: label,
  winnerPlayerIds: z.array(playerId).check(onePerSeat),
  amounts: z.optional(z.array(chips).check(onePerSeat)),
});
export const potWinners = z.array(winnersOfPot).check(onePerSeat);

function expectBeforeShowdown(game: Poker): Hand {
  const hand = expectHand(game);
  if (hand.street === 'showdown') refuse('ALREADY_SHOWDOWN', fact('poker.alreadyShowdown'));
  return hand;
}

export function awardsFor(pots: Pot[], choices: PotWinners[]): Award[] {
  return pots.map((pot) => {
    const choice = choices.find(({ potId }) => potId === pot.id);
    if (!choice || choices.length !== pots.length) refuse('INVALID_WINNERS', fact('poker.nameWinnersEach'));
    const problem = awardProblem(pot, choice.winnerPlayerIds, choice.amounts);
    if (problem) throw new Refusal(problem);
    return awardPot(pot, choice.winnerPlayerIds, choice.amounts);
  });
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
    payload: nothing,
    moment: thisHand,
    run(game, _, __, context) {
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
      if (hand.turn !== null) refuse('ROUND_NOT_COMPLETE', fact('poker.roundNotComplete'));
      hand.dealFrom = streetAfter(hand.street);
      openStreet(hand, hand.dealFrom, context);
      carryOn(game, hand, context);
    },
  }),

  owner_select_winners: command({
    by: 'dealer',
    step: 'play',
    payload: z.object({ potWinners }),
    moment: thisStreet,
    run(game, { potWinners }, { by }, context) {
      const { street, pots } = expectHand(game);
      if (street !== 'showdown') refuse('NOT_SHOWDOWN', fact('poker.notShowdown'));
      const awards = awardsFor(pots, potWinners);
      const distributions = awards.map(({ potId, winnerPlayerIds, amounts }) => ({
        potId,
        winnerPlayerIds,
        amounts,
      }));
      context.notify({ type: 'pots_distributed', payload: { distributions } });
      finishHand(game, awards, context);
      context.log(fact('poker.awardedBy', by));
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
        context.announce(fact('poker.misdealCancelledHand', by));
        context.notify({
          type: 'hand_ended',
          payload: { handId: expectHand(game).id, reason: 'owner_cancelled' },
        });
        cancelHand(game, context);
        return;
      }
      const hand = expectBeforeShowdown(game);
      context.announce(fact('poker.skippedShowdown', by));
      collectBets(hand, context);
      hand.dealFrom = streetAfter(hand.street);
      openStreet(hand, 'showdown', context);
      carryOn(game, hand, context);
    },
  }),
};
