import * as z from 'zod/mini';
import { nothing, playerId, typedName } from '../../../protocol/frames.ts';
import { refuse, Refusal } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import type { Actor } from '../../../rules/command.ts';
import { onTurn } from '../hand/betting.ts';
import { whyFull, whyNoEntry } from '../ledger/entry.ts';
import { fact } from '../../../text/fact.ts';
import { leaveTable } from './leave.ts';
import { ledgerScope } from '../ledger/ledger.ts';
import { POKER_LIMITS } from '../limits.ts';
import {
  expectNoHand,
  expectOwnSeat,
  expectSeat,
  hasMissedBlinds,
  inHand,
  lineOf,
  seatOf,
} from '../lookups.ts';
import { carryOn } from '../hand/streets.ts';
import { arrangeSeats } from './arrange.ts';
import { giveButton } from './button.ts';
import { seatLeftOf } from './chair.ts';
import { chipsToBuy, LEAVING } from '../ledger/rebuys.ts';
import { freeSeatFor, isSeatFree, leaveQueue, sitDown, tidyTable } from './seats.ts';
import type { Poker, Seat } from '../state.ts';
import { chips, command, myLine, seatNumber, thisHand } from '../command.ts';
import type { Scope } from '../../../rules/scopes.ts';

const whose = z.object({ playerId: z.optional(playerId) });
const players = z.array(playerId).check(z.maxLength(POKER_LIMITS.seats));
const sittingScope = (id: PlayerId): Scope => `sitting:${id}`;
const thatSeat = ({ playerId: id }: z.output<typeof whose>, { seat }: Actor): Scope =>
  sittingScope(id ?? seat);

export function expectEntry(game: Poker, id: PlayerId): void {
  const problem = whyNoEntry(game, lineOf(game, id) !== undefined);
  if (problem) throw new Refusal(problem);
}

export function expectFreeSeat(game: Poker, wanted: number): number {
  const full = whyFull(game);
  if (full) throw new Refusal(full);
  const { maxSeats } = game.settings;
  if (wanted > maxSeats) refuse('INVALID_SEAT', fact('poker.invalidSeat', maxSeats));
  if (!isSeatFree(game, wanted)) refuse('SEAT_TAKEN', fact('poker.seatTaken', wanted));
  return wanted;
}

/** Sits a player out or back in, at their own wish or at the word of whoever may deal. */
function setSittingOut(
  game: Poker,
  id: PlayerId | undefined,
  out: boolean,
  actor: Actor,
  context: GameContext,
): Seat {
  const isOwn = (id ?? actor.seat) === actor.seat;
  if (!isOwn) actor.mustBe('dealer');
  const seat = isOwn ? expectOwnSeat(game, actor.seat) : expectSeat(game, id ?? '');
  const later = out && !game.tournament && inHand(game, seat.id) ? 'OutLater' : 'Out';
  const change = out ? later : 'In';
  if (isOwn) context.log(fact(`poker.sits${change}`, seat.id));
  else context.announce(fact(`poker.sat${change}`, actor.by, seat.id));
  seat.sittingOut = out;
  context.newMoment(sittingScope(seat.id));
  return seat;
}

interface SeatRequest {
  id: PlayerId;
  seatNumber?: number;
  afterPlayerId?: PlayerId;
  startingStack?: number;
  wait?: boolean;
  isApproved: boolean;
}

export function takeSeat(
  game: Poker,
  { id, seatNumber, afterPlayerId, startingStack, wait, isApproved }: SeatRequest,
  context: GameContext,
): void {
  const seat = seatOf(game, id);
  if (seat?.leaving) throw new Refusal(LEAVING);
  if (seat) refuse('ALREADY_SEATED', fact('poker.alreadySeated', seat.seatNumber));
  expectEntry(game, id);
  const chips = chipsToBuy(game, startingStack);
  if (wait && whyFull(game)) {
    leaveQueue(game, id);
    game.queue.push({ id, chips });
    context.log(fact('poker.waitsForSeat', id));
    context.newMoment(ledgerScope(id));
    return;
  }
  const beside = afterPlayerId === undefined ? undefined : seatLeftOf(game, expectSeat(game, afterPlayerId));
  const free = expectFreeSeat(game, seatNumber ?? beside ?? freeSeatFor(game, id));
  sitDown(game, { id, seatNumber: free, chips, isApproved }, context);
  if (afterPlayerId !== undefined && free !== beside) expectSeat(game, id).sitsAfter = afterPlayerId;
  tidyTable(game, context);
}

export const seatCommands = {
  take_seat: command({
    by: 'anyone',
    payload: z.object({
      username: typedName,
      seatNumber: z.optional(seatNumber),
      /** Their real chair is on this player's left. */
      afterPlayerId: z.optional(playerId),
      startingStack: z.optional(chips),
      /** At a full table, wait for the next free seat. */
      wait: z.optional(z.boolean()),
    }),
    moment: myLine,
    name: ({ username }) => username,
    run(game, wishes, { seat: id, is }, context) {
      takeSeat(game, { ...wishes, id, isApproved: is('host') }, context);
    },
  }),

  choose_chair: command({
    by: 'person',
    payload: z.object({ afterPlayerId: playerId }),
    moment: myLine,
    run(game, { afterPlayerId }, { seat: id }, context) {
      const seat = expectOwnSeat(game, id);
      if (!seat.isNew) refuse('ALREADY_SEATED', fact('poker.chairIsSettled'));
      if (expectSeat(game, afterPlayerId) === seat) refuse('INVALID_ORDER', fact('poker.pickNeighbour'));
      context.log(fact('poker.sitsLeftOf', id, afterPlayerId));
      seat.sitsAfter = afterPlayerId;
      tidyTable(game, context);
    },
  }),

  leave_seat: command({
    by: 'person',
    payload: nothing,
    moment: myLine,
    run(game, _, { seat: id }, context) {
      if (leaveQueue(game, id)) {
        context.log(fact('poker.stoppedWaiting', id));
        return;
      }
      const seat = expectOwnSeat(game, id);
      if (seat.leaving) throw new Refusal(LEAVING);
      context.announce(fact('poker.leavesTable', id));
      leaveTable(game, seat, 'voluntary', context);
    },
  }),

  sit_out: command({
    by: 'person',
    step: null,
    payload: whose,
    moment: thatSeat,
    run(game, { playerId: id }, actor, context) {
      const seat = setSittingOut(game, id, true, actor, context);
      if (!game.tournament || !game.hand || onTurn(game.hand)?.id !== seat.id) return;
      context.step('play');
      carryOn(game, game.hand, context);
    },
  }),

  sit_in: command({
    by: 'person',
    step: null,
    payload: z.extend(whose, { waitForBigBlind: z.optional(z.boolean()) }),
    moment: thatSeat,
    run(game, { playerId: id, waitForBigBlind = false }, actor, context) {
      const seat = setSittingOut(game, id, false, actor, context);
      seat.waitsForBigBlind = waitForBigBlind && hasMissedBlinds(game, seat);
    },
  }),

  owner_arrange_seats: command({
    by: 'host',
    payload: z.object({
      playerIds: players,
      /** When two neighbours swap, only this says which of them got up. */
      movedPlayerIds: z.optional(players),
      dealerId: z.optional(playerId),
    }),
    moment: thisHand,
    run(game, { playerIds, movedPlayerIds = [], dealerId }, _, context) {
      expectNoHand(game);
      if (playerIds.length !== game.seats.length || game.seats.some(({ id }) => !playerIds.includes(id))) {
        refuse('INVALID_ORDER', fact('poker.invalidOrder'));
      }
      context.announce(fact('poker.rearrangedSeats', context.ownerId));
      // Placed first, since nobody misses blinds that are starting again.
      if (dealerId !== undefined) game.chosenButton = expectSeat(game, dealerId).seatNumber;
      arrangeSeats(game, playerIds, movedPlayerIds);
      if (dealerId !== undefined) giveButton(game, dealerId, context);
    },
  }),
};
