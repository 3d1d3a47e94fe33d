import * as z from 'zod/mini';
import { playerId } from '../../../protocol/frames.ts';
import { refuse, Refusal } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import { expectNightOpen } from './entry.ts';
import { leaveTable } from '../seating/leave.ts';
import { enterBuyIn, enterCashOut, inChips, openLine, recordEntry, shiftStack } from './ledger.ts';
import { chipsBehind, expectChips, expectSeat, inHand } from '../lookups.ts';
import { carryOn } from '../hand/streets.ts';
import { LEAVING } from './rebuys.ts';
import { tidyTable } from '../seating/seats.ts';
import type { Poker, Seat } from '../state.ts';
import { chips, command, thatLine } from '../command.ts';
import { countOut } from '../real-chips/count.ts';
import { awaitsCount, expectVirtualChips, hasRealChips } from '../real-chips/table.ts';

function expectCashGame(game: Poker): void {
  if (game.tournament) refuse('TOURNAMENT_RUNNING', fact('poker.onlyMovesInTournament'));
}

/** Enters a change to a stack as a buy-in, a cash-out or a move, and gives the words for the log. */
function enterAdjustment(
  game: Poker,
  seat: Seat,
  change: number,
  other: Seat | null,
  context: GameContext,
): Fact {
  const chips = Math.abs(change);
  if (other) {
    const [from, to] = change > 0 ? [other.id, seat.id] : [seat.id, other.id];
    shiftStack(game, other, -change);
    openLine(game, to);
    recordEntry(game, { type: 'move', playerId: from, to, chips }, context);
    return fact('poker.moved', inChips(game, chips), from, to);
  }
  expectCashGame(game);
  if (change > 0) return enterBuyIn(game, seat, chips, context);
  enterCashOut(game, seat.id, chips, false, context);
  return fact('poker.aCashOut', inChips(game, chips));
}

export const ledgerCommands = {
  owner_cash_out: command({
    by: 'host',
    payload: z.object({ playerId, amount: z.optional(chips) }),
    moment: thatLine,
    run(game, { playerId: id, amount }, { by }, context) {
      const seat = expectSeat(game, id);
      if (awaitsCount(game, seat) || (hasRealChips(game) && amount !== undefined)) {
        countOut(game, seat, amount, by, context);
        return;
      }
      if (seat.leaving) throw new Refusal(LEAVING);
      if (amount === undefined) {
        context.announce(fact('poker.tookOffTable', by, id));
        leaveTable(game, seat, 'voluntary', context);
        return;
      }
      expectChips(amount, 1);
      if (inHand(game, id)) refuse('HAND_IN_PROGRESS', fact('poker.chipsStayInHand'));
      const entry = enterAdjustment(game, seat, -amount, null, context);
      shiftStack(game, seat, -amount);
      context.announce(fact('poker.entered', id, by, entry));
    },
  }),

  owner_adjust_stack: command({
    by: 'host',
    payload: z.object({
      playerId,
      newStack: chips,
      /** Makes it a move: the difference comes from this player, or goes to them. */
      otherPlayerId: z.optional(playerId),
      confirm: z.optional(z.boolean()),
    }),
    // The new stack was worked out from the old one, which any step may have changed.
    moment: () => 'step',
    run(game, { playerId: id, newStack, otherPlayerId, confirm }, { by }, context) {
      const seat = expectSeat(game, id);
      const other = otherPlayerId === undefined ? null : expectSeat(game, otherPlayerId);
      expectVirtualChips(game);
      expectChips(newStack, 0);
      expectNightOpen(game);
      if (otherPlayerId === id) refuse('INVALID_MOVE', fact('poker.moveNeedsTwo'));
      if (game.tournament?.started === false) refuse('TOURNAMENT_RUNNING', fact('poker.stacksStartEqual'));
      if (game.hand && !confirm) refuse('CONFIRMATION_REQUIRED', fact('poker.confirmationRequired'));
      const change = newStack - chipsBehind(game, seat);
      const entry =
        change === 0 ? fact('poker.unchanged') : enterAdjustment(game, seat, change, other, context);
      shiftStack(game, seat, change);
      context.announce(fact('poker.setStack', by, id, newStack, entry));
      if (game.hand) carryOn(game, game.hand, context);
      tidyTable(game, context);
    },
  }),
};
