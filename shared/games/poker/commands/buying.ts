import * as z from 'zod/mini';
import { nothing, playerId } from '../../../protocol/frames.ts';
import { refuse, Refusal } from '../../../protocol/refusal.ts';
import type { Table } from '../../../room/game.ts';
import { addChips, ledgerScope } from '../ledger.ts';
import { expectOwnSeat, expectSeat, isGone, seatOf } from '../lookups.ts';
import { chipsToBuy, whyNoRebuy } from '../rebuys.ts';
import { firstFreeSeat, isSeatFree, sitDown, tidyTable } from '../seats.ts';
import type { Poker, Seat } from '../state.ts';
import { chips, command, myLine, seatNumber, thatLine } from './command.ts';
import { expectEntry, expectFreeSeat } from './seats.ts';

function expectRebuy(game: Poker, seat: Seat, amount: number | undefined): number {
  const problem = whyNoRebuy(game, seat);
  if (problem) throw new Refusal(problem);
  return chipsToBuy(game, amount);
}

function takeRequest(seat: Seat, table: Table): number {
  const { requestedChips } = seat;
  if (requestedChips === 0) refuse('NO_REQUEST', 'No rebuy is waiting for an answer.');
  seat.requestedChips = 0;
  table.newMoment(ledgerScope(seat.id));
  return requestedChips;
}

export const buyingCommands = {
  rebuy: command({
    by: 'person',
    payload: z.object({ amount: z.optional(chips) }),
    moment: myLine,
    run(game, { amount }, { seat: id, isHost }, table) {
      const seat = expectOwnSeat(game, id);
      const chips = expectRebuy(game, seat, amount);
      if (game.settings.approveRebuys && !isHost) {
        seat.requestedChips = chips;
        table.announce(`${table.nameOf(id)} asks for ${chips} more chips.`);
        table.newMoment(ledgerScope(id));
        return;
      }
      table.announce(`${table.nameOf(id)} takes ${addChips(game, seat, chips, table)}.`);
      tidyTable(game, table);
    },
  }),

  cancel_rebuy: command({
    by: 'person',
    payload: nothing,
    moment: myLine,
    run(game, _, { seat: id }, table) {
      table.log(`${table.nameOf(id)} no longer asks for ${takeRequest(expectOwnSeat(game, id), table)}.`);
      tidyTable(game, table);
    },
  }),

  owner_answer_rebuy: command({
    by: 'host',
    payload: z.object({ playerId, approve: z.boolean() }),
    moment: thatLine,
    run(game, { playerId: id, approve }, { by }, table) {
      const seat = expectSeat(game, id);
      const chips = takeRequest(seat, table);
      const answer = approve
        ? `approved ${addChips(game, seat, chips, table)}`
        : `turned down ${chips} chips`;
      table.announce(`${table.nameOf(id)}: ${table.nameOf(by)} ${answer}.`);
      tidyTable(game, table);
    },
  }),

  owner_buy_in: command({
    by: 'host',
    payload: z.object({ playerId, amount: z.optional(chips), seatNumber: z.optional(seatNumber) }),
    moment: thatLine,
    run(game, { playerId: id, amount, seatNumber: wanted }, { by }, table) {
      const seat = seatOf(game, id);
      if (seat) {
        const bought = addChips(game, seat, expectRebuy(game, seat, amount), table);
        table.announce(`${table.nameOf(id)}: ${table.nameOf(by)} entered ${bought}.`);
      } else {
        if (isGone({ id }, table) || !table.people[id]?.name) {
          refuse('PLAYER_NOT_FOUND', 'That player is not in this game.');
        }
        expectEntry(game, id);
        const chips = chipsToBuy(game, amount);
        const seatNumber = expectFreeSeat(
          game,
          wanted && isSeatFree(game, wanted) ? wanted : firstFreeSeat(game),
        );
        table.announce(`${table.nameOf(id)}: ${table.nameOf(by)} entered a buy-in of ${chips}.`);
        sitDown(game, { id, seatNumber, chips, isApproved: true }, table);
      }
      tidyTable(game, table);
    },
  }),
};
