import * as z from 'zod/mini';
import { playerId } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import { fact } from '../../../text/fact.ts';
import { chips, command, thatLine } from '../command.ts';
import { recordEntry } from '../ledger/ledger.ts';
import { expectChips, lineOf } from '../lookups.ts';
import { endNight } from '../night/open-close.ts';
import { expectCounting, expectCountWithinLimit, worthOf } from './count.ts';
import { differenceOf, sharesOfDifference, WAYS_TO_SHARE } from './difference.ts';
import { expectAllCounted } from './table.ts';

export const realCashCommands = {
  /** `amount` replaces all that the player has cashed out tonight. */
  owner_recount: command({
    by: 'host',
    payload: z.object({ playerId, amount: chips }),
    moment: thatLine,
    run(game, { playerId: id, amount }, { by }, context) {
      expectCounting(game);
      expectChips(amount, 0);
      const line = lineOf(game, id) ?? refuse('PLAYER_NOT_FOUND', fact('realChips.notBoughtIn'));
      // With a net of 0 and nothing out, they have all that they were handed still in front of them.
      if (line.cashedOut === 0 && line.net === 0) refuse('NOT_COUNTED', fact('realChips.countFirst', id));
      const change = amount - line.cashedOut;
      context.announce(fact('realChips.recounted', by, id, worthOf(game, amount)));
      line.cashedOut = amount;
      expectCountWithinLimit(game);
      if (change !== 0) recordEntry(game, { type: 'recount', playerId: id, chips: change }, context);
    },
  }),

  /** Shares what the count is short or over by, and ends the night. */
  owner_share_difference: command({
    by: 'host',
    payload: z.object({ how: z.enum(WAYS_TO_SHARE), playerId: z.optional(playerId) }),
    // The table agreed on the counts as they stood.
    moment: () => 'step',
    run(game, sharing, { by }, context) {
      expectCounting(game);
      expectAllCounted(game);
      const difference = differenceOf(game.ledger);
      if (difference === 0) refuse('NO_DIFFERENCE', fact('realChips.noDifference'));
      const shares =
        sharesOfDifference(game.ledger, sharing) ??
        refuse('NOBODY_TO_SHARE', fact('realChips.nobodyToShare'));
      const size = worthOf(game, Math.abs(difference));
      context.announce(fact(difference < 0 ? 'realChips.endedShort' : 'realChips.endedOver', by, size));
      for (const [index, line] of game.ledger.entries()) {
        const share = shares[index] ?? 0;
        if (share === 0) continue;
        line.difference = share;
        line.cashedOut += share;
        recordEntry(game, { type: 'difference', playerId: line.playerId, chips: share }, context);
      }
      endNight(game, context);
    },
  }),
};
