import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { whyFull, whyNoEntry } from '../ledger/entry.ts';
import { cashOutStack, enterBuyIn, isWithinLimit, ledgerScope, withPrice } from '../ledger/ledger.ts';
import { isGone, lineOf } from '../lookups.ts';
import { fact } from '../../../text/fact.ts';
import { seatNewcomers } from './chair.ts';
import { rememberPlace, takePlace } from './orbit.ts';
import { playerView } from '../views/player-view.ts';
import type { Poker, Seat } from '../state.ts';
import { finishIfDecided, updateFinishingOrder } from '../tournament/tournament.ts';
import { seatLatecomers } from '../real-chips/seat-draw.ts';
import { awaitsCount } from '../real-chips/table.ts';

export type Departure = 'voluntary' | 'kicked' | 'disconnected';

export function isSeatFree(game: Poker, seatNumber: number): boolean {
  return seatNumber <= game.settings.maxSeats && game.seats.every((seat) => seat.seatNumber !== seatNumber);
}

/** The seat they last had if it is free, or else the first that is. */
export function freeSeatFor(game: Poker, id: PlayerId): number {
  const old = game.vacated.find((place) => place.id === id)?.seatNumber;
  if (old !== undefined && Number.isInteger(old) && isSeatFree(game, old)) return old;
  const gap = game.seats.findIndex(({ seatNumber }, index) => seatNumber !== index + 1);
  return (gap < 0 ? game.seats.length : gap) + 1;
}

export function leaveQueue(game: Poker, id: PlayerId): boolean {
  const index = game.queue.findIndex((waiting) => waiting.id === id);
  if (index >= 0) game.queue.splice(index, 1);
  return index >= 0;
}

interface Arrival {
  id: PlayerId;
  seatNumber: number;
  chips: number;
  /** The host has agreed to these chips. */
  isApproved: boolean;
}

export function sitDown(
  game: Poker,
  { id, seatNumber, chips, isApproved }: Arrival,
  context: GameContext,
): void {
  const seat: Seat = {
    id,
    seatNumber,
    stack: 0,
    pendingChips: 0,
    requestedChips: 0,
    sittingOut: false,
    waitsForBigBlind: false,
    ...takePlace(game, id, seatNumber),
    leaving: false,
    ...(!lineOf(game, id) && { isNew: true }),
  };
  // Standing up and sitting down again is no way round the host.
  if (game.settings.approveRebuys && !isApproved && lineOf(game, id)) {
    seat.requestedChips = chips;
    context.announce(fact('poker.sitsDownAsking', id, seatNumber, chips));
    context.newMoment(ledgerScope(id));
  } else {
    context.log(fact('poker.sitsDown', id, seatNumber, withPrice(game, chips)));
    enterBuyIn(game, seat, chips, context, true);
    seat.stack = chips;
  }
  leaveQueue(game, id);
  game.seats.splice(game.seats.filter((other) => other.seatNumber < seatNumber).length, 0, seat);
  const payload = { player: playerView(game, seat, context), seatNumber };
  context.notify({ type: 'player_joined', payload }, { except: id });
}

export function tellLeft({ id: playerId, seatNumber }: Seat, reason: Departure, context: GameContext): void {
  context.notify({ type: 'player_left', payload: { playerId, seatNumber, reason } });
}

/** Cashes out a player who is in no hand, and frees their seat. */
export function freeSeat(game: Poker, seat: Seat, context: GameContext): void {
  if (awaitsCount(game, seat)) {
    seat.leaving = true;
    return;
  }
  const { id } = seat;
  cashOutStack(game, seat, true, context);
  rememberPlace(game, seat);
  // Leaving before a tournament starts takes the entry back.
  if (game.tournament?.started === false) game.ledger = game.ledger.filter(({ playerId }) => playerId !== id);
  game.seats = game.seats.filter((other) => other.id !== id);
  context.newMoment(ledgerScope(id));
  updateFinishingOrder(game, context);
}

function seatQueue(game: Poker, context: GameContext): void {
  for (const { id, chips: wanted } of [...game.queue]) {
    if (whyFull(game)) return;
    const chips = game.tournament?.startingStack ?? wanted;
    const mayEnter = !whyNoEntry(game, lineOf(game, id) !== undefined) && isWithinLimit(game, chips);
    if (!mayEnter || isGone({ id }, context)) leaveQueue(game, id);
    else sitDown(game, { id, seatNumber: freeSeatFor(game, id), chips, isApproved: false }, context);
  }
}

/** Does all that was waiting for a free seat or the end of a hand. Part of a step, as it writes records. */
export function tidyTable(game: Poker, context: GameContext): void {
  for (const seat of game.hand ? [] : [...game.seats]) {
    seat.stack += seat.pendingChips;
    seat.pendingChips = 0;
    if (!seat.leaving && !isGone(seat, context)) continue;
    if (!seat.leaving)
      tellLeft(seat, context.people[seat.id]?.gone === 'removed' ? 'kicked' : 'voluntary', context);
    freeSeat(game, seat, context);
  }
  seatNewcomers(game);
  seatQueue(game, context);
  seatLatecomers(game);
  updateFinishingOrder(game, context);
  finishIfDecided(game, context);
}
