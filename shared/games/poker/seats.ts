import type { PlayerId } from '../../protocol/view.ts';
import type { Table } from '../../room/game.ts';
import { whyFull, whyNoEntry } from './entry.ts';
import { cashOutStack, enterBuyIn, isWithinLimit, ledgerScope } from './ledger.ts';
import { hasMissedBlinds, isGone, lineOf } from './lookups.ts';
import { playerView } from './player-view.ts';
import type { Poker, Seat } from './state.ts';
import { finishIfDecided, updateFinishingOrder } from './tournament.ts';

export type Departure = 'voluntary' | 'kicked' | 'disconnected';

export const READY = { sittingOut: false, missedBlinds: false, waitsForBigBlind: false };

export function isSeatFree(game: Poker, seatNumber: number): boolean {
  return seatNumber <= game.settings.maxSeats && game.seats.every((seat) => seat.seatNumber !== seatNumber);
}

export function firstFreeSeat(game: Poker): number {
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

export function sitDown(game: Poker, { id, seatNumber, chips, isApproved }: Arrival, table: Table): void {
  const seat: Seat = {
    id,
    seatNumber,
    stack: 0,
    pendingChips: 0,
    requestedChips: 0,
    ...READY,
    missedBlinds: game.owingBlinds?.includes(id) ?? false,
    leaving: false,
  };
  const sits = `${table.nameOf(id)} sits down in seat ${seatNumber}`;
  // Standing up and sitting down again is no way round the host.
  if (game.settings.approveRebuys && !isApproved && lineOf(game, id)) {
    seat.requestedChips = chips;
    table.announce(`${sits} and asks for ${chips}.`);
    table.newMoment(ledgerScope(id));
  } else {
    table.log(`${sits} with ${chips}.`);
    enterBuyIn(game, seat, chips, table, true);
    seat.stack = chips;
  }
  leaveQueue(game, id);
  game.owingBlinds &&= game.owingBlinds.filter((other) => other !== id);
  game.seats.splice(game.seats.filter((other) => other.seatNumber < seatNumber).length, 0, seat);
  const payload = { player: playerView(game, seat, table), seatNumber };
  table.notify({ type: 'player_joined', payload }, { except: id });
}

export function tellLeft({ id: playerId, seatNumber }: Seat, reason: Departure, table: Table): void {
  table.notify({ type: 'player_left', payload: { playerId, seatNumber, reason } });
}

/** Cashes out a player who is in no hand, and frees their seat. */
export function freeSeat(game: Poker, seat: Seat, table: Table): void {
  const { id } = seat;
  cashOutStack(game, seat, true, table);
  if (hasMissedBlinds(game, seat)) (game.owingBlinds ??= []).push(id);
  // Leaving before a tournament starts takes the entry back.
  if (game.tournament?.started === false) game.ledger = game.ledger.filter(({ playerId }) => playerId !== id);
  game.seats = game.seats.filter((other) => other.id !== id);
  table.newMoment(ledgerScope(id));
  updateFinishingOrder(game, table);
}

function seatQueue(game: Poker, table: Table): void {
  for (const { id, chips: wanted } of [...game.queue]) {
    if (whyFull(game)) return;
    const chips = game.tournament?.startingStack ?? wanted;
    const mayEnter = !whyNoEntry(game, lineOf(game, id) !== undefined) && isWithinLimit(game, chips);
    if (!mayEnter || isGone({ id }, table)) leaveQueue(game, id);
    else sitDown(game, { id, seatNumber: firstFreeSeat(game), chips, isApproved: false }, table);
  }
}

/** Does all that was waiting for a free seat or the end of a hand. Part of a step, as it writes records. */
export function tidyTable(game: Poker, table: Table): void {
  for (const seat of game.hand ? [] : [...game.seats]) {
    seat.stack += seat.pendingChips;
    seat.pendingChips = 0;
    if (!seat.leaving && !isGone(seat, table)) continue;
    if (!seat.leaving)
      tellLeft(seat, table.people[seat.id]?.gone === 'removed' ? 'kicked' : 'voluntary', table);
    freeSeat(game, seat, table);
  }
  seatQueue(game, table);
  updateFinishingOrder(game, table);
  finishIfDecided(game, table);
}
