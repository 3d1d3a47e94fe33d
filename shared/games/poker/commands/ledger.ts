import * as z from 'zod/mini';
import { nothing, playerId } from '../../../protocol/frames.ts';
import { refuse, Refusal } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { Table } from '../../../room/game.ts';
import { expectNightOpen } from '../entry.ts';
import { leaveTable } from '../leave.ts';
import {
  addChips,
  enterBuyIn,
  enterCashOut,
  ledgerScope,
  openLine,
  recordEntry,
  shiftStack,
} from '../ledger.ts';
import { chipsBehind, expectChips, expectOwnSeat, expectSeat, inHand, isGone, seatOf } from '../lookups.ts';
import { formatMoney } from '../money.ts';
import { carryOn } from '../play.ts';
import { chipsToBuy, LEAVING, whyNoRebuy } from '../rebuys.ts';
import { firstFreeSeat, isSeatFree, sitDown, tidyTable } from '../seats.ts';
import type { Poker, Seat } from '../state.ts';
import { chips, command, seatNumber } from './command.ts';
import { expectEntry, expectFreeSeat, myLine } from './seats.ts';

const thatLine = ({ playerId: id }: { playerId: PlayerId }): string => ledgerScope(id);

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

function expectCashGame(game: Poker): void {
  if (game.tournament) refuse('TOURNAMENT_RUNNING', 'In a tournament, chips can only move between players.');
}

/** Enters a change to a stack as a buy-in, a cash-out or a move, and gives the words for the log. */
function enterAdjustment(game: Poker, seat: Seat, change: number, other: Seat | null, table: Table): string {
  const chips = Math.abs(change);
  if (other) {
    const [from, to] = change > 0 ? [other.id, seat.id] : [seat.id, other.id];
    shiftStack(game, other, -change);
    openLine(game, to);
    recordEntry(game, { type: 'move', playerId: from, to, chips }, table);
    return `${chips} moved from ${table.nameOf(from)} to ${table.nameOf(to)}`;
  }
  expectCashGame(game);
  if (change > 0) return `a ${enterBuyIn(game, seat, chips, table)} of ${chips}`;
  enterCashOut(game, seat.id, chips, false, table);
  return `a cash-out of ${chips}`;
}

export const ledgerCommands = {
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

  owner_cash_out: command({
    by: 'host',
    payload: z.object({ playerId, amount: z.optional(chips) }),
    moment: thatLine,
    run(game, { playerId: id, amount }, { by }, table) {
      const seat = expectSeat(game, id);
      if (seat.leaving) throw new Refusal(LEAVING);
      if (amount === undefined) {
        table.announce(`${table.nameOf(by)} took ${table.nameOf(id)} off the table.`);
        leaveTable(game, seat, 'voluntary', table);
        return;
      }
      expectChips(amount, 1);
      if (inHand(game, id)) refuse('HAND_IN_PROGRESS', 'Chips stay on the table until this hand ends.');
      const entry = enterAdjustment(game, seat, -amount, null, table);
      shiftStack(game, seat, -amount);
      table.announce(`${table.nameOf(id)}: ${table.nameOf(by)} entered ${entry}.`);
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
    run(game, { playerId: id, newStack, otherPlayerId, confirm }, { by }, table) {
      const seat = expectSeat(game, id);
      const other = otherPlayerId === undefined ? null : expectSeat(game, otherPlayerId);
      expectChips(newStack, 0);
      expectNightOpen(game);
      if (otherPlayerId === id) refuse('INVALID_MOVE', 'A move is between two different players.');
      if (game.tournament?.started === false)
        refuse('TOURNAMENT_RUNNING', 'Everyone starts with the same stack.');
      if (game.hand && !confirm)
        refuse('CONFIRMATION_REQUIRED', 'A hand is being played. Confirm the change.');
      const change = newStack - chipsBehind(game, seat);
      const entry = change === 0 ? 'no change' : enterAdjustment(game, seat, change, other, table);
      shiftStack(game, seat, change);
      table.announce(`${table.nameOf(by)} set ${table.nameOf(id)}'s stack to ${newStack}: ${entry}.`);
      if (game.hand) carryOn(game, game.hand, table);
      tidyTable(game, table);
    },
  }),

  mark_paid: command({
    by: 'person',
    payload: z.object({ from: playerId, to: playerId, amount: chips }),
    moment: () => 'settlement',
    run(game, { from, to, amount }, { seat, by, isHost }, table) {
      if (!isHost && seat !== from && seat !== to) {
        refuse('OWNER_ONLY', 'Only the host or the two players can tick off a payment.');
      }
      const index = game.settlement.findIndex(
        (due) => due.from === from && due.to === to && due.amount === amount,
      );
      const { money } =
        game.settlement[index] ?? refuse('PAYMENT_NOT_FOUND', 'That payment is not due any more.');
      game.settlement.splice(index, 1);
      const column = money === null ? 'paidChips' : 'paidMoney';
      openLine(game, from)[column] += money ?? amount;
      openLine(game, to)[column] -= money ?? amount;
      recordEntry(game, { type: 'payment', playerId: from, to, chips: amount, money }, table);
      const { chipValue } = game.settings;
      const paid = chipValue && money !== null ? formatMoney(money, chipValue, 'en') : `${amount} chips`;
      table.announce(
        `${table.nameOf(from)} paid ${table.nameOf(to)} ${paid}. Ticked off by ${table.nameOf(by)}.`,
      );
    },
  }),
};
