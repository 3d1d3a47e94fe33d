import * as z from 'zod/mini';
import { label, nothing, playerId } from '../../../protocol/frames.ts';
import { refuse, Refusal } from '../../../protocol/refusal.ts';
import { startHand } from '../deal.ts';
import { cancelHand, finishHand } from '../finish.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectHand, expectNoHand } from '../lookups.ts';
import { carryOn, collectBets, openStreet, streetAfter } from '../play.ts';
import { awardPot, awardProblem, type Award, type Pot, type PotWinners } from '../showdown.ts';
import type { Hand, Poker } from '../state.ts';
import { chips, command, seatNumber, thisHand } from './command.ts';

const thisStreet = (): string => 'street';
const onePerSeat = z.maxLength(POKER_LIMITS.seats);
const winnersOfPot = z.object({
  potId: label,
  winnerPlayerIds: z.array(playerId).check(onePerSeat),
  amounts: z.optional(z.array(chips).check(onePerSeat)),
});

function expectBeforeShowdown(game: Poker): Hand {
  const hand = expectHand(game);
  if (hand.street === 'showdown') refuse('ALREADY_SHOWDOWN', 'This is the showdown. Pick the winners.');
  return hand;
}

function awardsFor(pots: Pot[], choices: PotWinners[]): Award[] {
  return pots.map((pot) => {
    const choice = choices.find(({ potId }) => potId === pot.id);
    if (!choice || choices.length !== pots.length)
      refuse('INVALID_WINNERS', 'Name the winners of each pot, once.');
    const problem = awardProblem(pot, choice.winnerPlayerIds, choice.amounts);
    if (problem) throw new Refusal(problem);
    return awardPot(pot, choice.winnerPlayerIds, choice.amounts);
  });
}

export const dealingCommands = {
  owner_assign_button: command({
    by: 'runner',
    payload: z.object({ seatNumber }),
    moment: thisHand,
    run(game, { seatNumber }, _, table) {
      expectNoHand(game);
      const seat = game.seats.find((taken) => taken.seatNumber === seatNumber);
      if (!seat) refuse('SEAT_EMPTY', `Nobody is in seat ${seatNumber}.`);
      game.chosenButton = seatNumber;
      table.log(`The button goes to ${table.nameOf(seat.id)}.`);
    },
  }),

  owner_start_hand: command({
    by: 'dealer',
    payload: nothing,
    moment: thisHand,
    run(game, _, __, table) {
      startHand(game, table);
    },
  }),

  owner_advance_round: command({
    by: 'dealer',
    payload: nothing,
    moment: thisStreet,
    run(game, _, __, table) {
      const hand = expectBeforeShowdown(game);
      if (hand.turn !== null) refuse('ROUND_NOT_COMPLETE', 'The betting round is not over yet.');
      hand.dealFrom = streetAfter(hand.street);
      openStreet(hand, hand.dealFrom, table);
      carryOn(game, hand, table);
    },
  }),

  owner_select_winners: command({
    by: 'dealer',
    payload: z.object({ potWinners: z.array(winnersOfPot).check(onePerSeat) }),
    moment: thisStreet,
    run(game, { potWinners }, { by }, table) {
      const { street, pots } = expectHand(game);
      if (street !== 'showdown') refuse('NOT_SHOWDOWN', 'The hand has not reached the showdown.');
      const awards = awardsFor(pots, potWinners);
      const distributions = awards.map(({ potId, winnerPlayerIds, amounts }) => ({
        potId,
        winnerPlayerIds,
        amounts,
      }));
      table.notify({ type: 'pots_distributed', payload: { distributions } });
      finishHand(game, awards, table);
      table.log(`Awarded by ${table.nameOf(by)}.`);
    },
  }),

  owner_end_hand: command({
    by: 'dealer',
    payload: z.object({ outcome: z.optional(z.enum(['cancel', 'showdown'])) }),
    // A skip plays the bets as they lie, so it is for the bets that the dealer saw.
    moment: ({ outcome }) => (outcome === 'showdown' ? 'turn' : 'hand'),
    run(game, { outcome }, { by }, table) {
      if (outcome !== 'showdown') {
        table.announce(`Misdeal: ${table.nameOf(by)} cancelled the hand, and every bet goes back.`);
        table.notify({
          type: 'hand_ended',
          payload: { handId: expectHand(game).id, reason: 'owner_cancelled' },
        });
        cancelHand(game, table);
        return;
      }
      const hand = expectBeforeShowdown(game);
      table.announce(`${table.nameOf(by)} skipped to the showdown.`);
      collectBets(hand, table);
      hand.dealFrom = streetAfter(hand.street);
      openStreet(hand, 'showdown', table);
      carryOn(game, hand, table);
    },
  }),
};
