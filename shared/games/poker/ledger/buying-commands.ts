import * as z from 'zod/mini';
import { nothing, playerId } from '../../../protocol/frames.ts';
import { refuse, Refusal } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import { addChips, ledgerScope, withPrice } from './ledger.ts';
import { expectOwnSeat, expectSeat, isGone, seatOf } from '../lookups.ts';
import { chipsToBuy, whyNoRebuy } from './rebuys.ts';
import { freeSeatFor, isSeatFree, sitDown, tidyTable } from '../seating/seats.ts';
import type { Poker, Seat } from '../state.ts';
import { chips, command, myLine, seatNumber, thatLine } from '../command.ts';
import { expectEntry, expectFreeSeat } from '../seating/commands.ts';

function expectRebuy(game: Poker, seat: Seat, amount: number | undefined): number {
  const problem = whyNoRebuy(game, seat);
  if (problem) throw new Refusal(problem);
  return chipsToBuy(game, amount);
}

function takeRequest(seat: Seat, context: GameContext): number {
  const { requestedChips } = seat;
  if (requestedChips === 0) refuse('NO_REQUEST', fact('poker.noRequest'));
  seat.requestedChips = 0;
  context.newMoment(ledgerScope(seat.id));
  return requestedChips;
}

export const buyingCommands = {
  rebuy: command({
    by: 'person',
    payload: z.object({ amount: z.optional(chips) }),
    moment: myLine,
    run(game, { amount }, { seat: id, is }, context) {
      const seat = expectOwnSeat(game, id);
      const chips = expectRebuy(game, seat, amount);
      if (game.settings.approveRebuys && !is('host')) {
        seat.requestedChips = chips;
        context.announce(fact('poker.asksForChips', id, chips));
        context.newMoment(ledgerScope(id));
        return;
      }
      context.announce(fact('poker.buys', id, addChips(game, seat, chips, context)));
      tidyTable(game, context);
    },
  }),

  cancel_rebuy: command({
    by: 'person',
    payload: nothing,
    moment: myLine,
    run(game, _, { seat: id }, context) {
      context.log(fact('poker.noLongerAsks', id, takeRequest(expectOwnSeat(game, id), context)));
      tidyTable(game, context);
    },
  }),

  owner_answer_rebuy: command({
    by: 'host',
    payload: z.object({ playerId, approve: z.boolean() }),
    moment: thatLine,
    run(game, { playerId: id, approve }, { by }, context) {
      const seat = expectSeat(game, id);
      const chips = takeRequest(seat, context);
      context.announce(
        approve
          ? fact('poker.approved', id, by, addChips(game, seat, chips, context))
          : fact('poker.turnedDown', id, by, chips),
      );
      tidyTable(game, context);
    },
  }),

  owner_buy_in: command({
    by: 'host',
    payload: z.object({ playerId, amount: z.optional(chips), seatNumber: z.optional(seatNumber) }),
    moment: thatLine,
    run(game, { playerId: id, amount, seatNumber: wanted }, { by }, context) {
      const seat = seatOf(game, id);
      if (seat) {
        const bought = addChips(game, seat, expectRebuy(game, seat, amount), context);
        context.announce(fact('poker.entered', id, by, bought));
      } else {
        if (isGone({ id }, context) || !context.people[id]?.name) {
          refuse('PLAYER_NOT_FOUND', fact('poker.playerNotFound'));
        }
        expectEntry(game, id);
        const chips = chipsToBuy(game, amount);
        const seatNumber = expectFreeSeat(
          game,
          wanted && isSeatFree(game, wanted) ? wanted : freeSeatFor(game, id),
        );
        context.announce(fact('poker.enteredBuyIn', id, by, withPrice(game, chips)));
        sitDown(game, { id, seatNumber, chips, isApproved: true }, context);
      }
      tidyTable(game, context);
    },
  }),
};
