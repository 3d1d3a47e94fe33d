import * as z from 'zod/mini';
import { nothing, playerId } from '../../../protocol/frames.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import { refuse } from '../../../protocol/refusal.ts';
import { fact } from '../../../text/fact.ts';
import { command, thisHand } from '../command.ts';
import { cancelHand } from '../hand/finish.ts';
import { expectNightOpen } from '../ledger/entry.ts';
import { expectNoHand, isNightOver, seatOf } from '../lookups.ts';
import { closeNight } from '../night/earlier.ts';
import { endNight, newTournament, openLedger, returnToLobby } from '../night/open-close.ts';
import { takeSeat } from '../seating/commands.ts';
import { changes, changeSettings } from './settings.ts';
import { freeAbsentSeats, seatArrivals } from '../season/attendance.ts';

export const tableCommands = {
  owner_update_config: command({
    by: 'host',
    payload: changes,
    moment: thisHand,
    run(game, changed, { by }, context) {
      changeSettings(game, changed, by, context);
    },
  }),

  /** Saves the stakes, and seats the host and everyone whom their device plays: all of it or none. */
  open_table: command({
    by: 'host',
    payload: z.object({ settings: z.optional(changes) }),
    moment: thisHand,
    run(game, { settings: changed = {} }, { by }, context) {
      context.log(fact('poker.openedTable', by));
      if (Object.keys(changed).length > 0) changeSettings(game, changed, by, context);
      for (const { id, playedBy, gone } of Object.values(context.people)) {
        if ((id !== by && playedBy !== by) || gone || seatOf(game, id)) continue;
        takeSeat(game, { id, wait: true, isApproved: true }, context);
      }
    },
  }),

  owner_reset_room: command({
    by: 'host',
    payload: nothing,
    moment: thisHand,
    run(game, _, { by }, context) {
      expectNightOpen(game);
      context.announce(fact('poker.resetTable', by));
      context.notify({ type: 'room_reset', payload: {} });
      if (game.hand) cancelHand(game, context);
      returnToLobby(game);
      context.newMoment('hand');
    },
  }),

  owner_end_night: command({
    by: 'host',
    payload: nothing,
    moment: thisHand,
    run(game, _, { by }, context) {
      expectNoHand(game);
      if (game.ended) expectNightOpen(game);
      context.announce(fact('poker.endedNight', by));
      endNight(game, context);
    },
  }),

  owner_same_table: command({
    by: 'host',
    payload: z.object({
      buyIn: z.optional(z.boolean()),
      /** Who is here tonight. Without it, whoever has a seat. */
      playerIds: z.optional(z.array(playerId).check(z.maxLength(LIMITS.peoplePerRoom))),
    }),
    moment: thisHand,
    run(game, { buyIn = false, playerIds: here }, _, context) {
      if (!isNightOver(game)) refuse('NIGHT_NOT_ENDED', fact('poker.nightNotEnded'));
      context.announce(fact('poker.sameTableAgain'));
      if (!game.ended) endNight(game, context);
      closeNight(game, context);
      if (here) freeAbsentSeats(game, here, context);
      const tournament =
        game.tournament && newTournament(game.tournament, game.tournament.cashValue, context);
      returnToLobby(game);
      openLedger(game, tournament, buyIn || tournament !== null, context);
      if (here) seatArrivals(game, here, context);
    },
  }),
};
