import * as z from 'zod/mini';
import { playerId, wholeNumber } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import { buyingCommands } from '../ledger/buying-commands.ts';
import { ledgerCommands } from '../ledger/ledger-commands.ts';
import { chips, command } from '../command.ts';
import { expectNoHand, expectSeat } from '../lookups.ts';
import { fact } from '../../../text/fact.ts';
import { POKER_LIMITS } from '../limits.ts';
import { hasRealChips } from '../real-chips/table.ts';

const MOST_REENTRIES = 100;

const reentry = z.object({
  type: z.enum(['buy-in', 'cash-out', 'stand-up']),
  playerId,
  chips,
  seatNumber: z.optional(wholeNumber(1, POKER_LIMITS.playersWithRealChips)),
});

export const undoCommands = {
  owner_enter_again: command({
    by: 'host',
    payload: z.object({ entries: z.array(reentry).check(z.minLength(1), z.maxLength(MOST_REENTRIES)) }),
    // The amounts were worked out from the stacks, which any step may have changed.
    moment: () => 'step',
    run(game, { entries }, actor, context) {
      expectNoHand(game);
      context.log(fact('poker.enteredAgain', actor.by));
      for (const { type, playerId, chips: amount, seatNumber } of entries) {
        if (type === 'buy-in') {
          buyingCommands.owner_buy_in.run(game, { playerId, amount, seatNumber }, actor, context);
          continue;
        }
        const { stack } = expectSeat(game, playerId);
        if (type === 'stand-up' ? amount !== stack : amount > stack && !hasRealChips(game)) {
          refuse('INVALID_AMOUNT', fact('poker.nothingEntered', playerId, stack));
        }
        const cashOut = type === 'stand-up' ? { playerId } : { playerId, amount };
        ledgerCommands.owner_cash_out.run(game, cashOut, actor, context);
      }
    },
  }),
};
