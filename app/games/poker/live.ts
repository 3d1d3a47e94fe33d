import { liveRoom, type LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import type { HandOutcome } from '#shared/games/poker/state.ts';
import { sumOf } from '#shared/games/poker/sums.ts';
import type { PlayerView, PokerPayloads, PokerSeatView, PokerView } from '#shared/games/poker/views/view.ts';
import type { Currency } from '#shared/currency.ts';
import { chipsIn, stakesOf } from './amounts.ts';

export type PokerRoom = LiveRoom<PokerView, PokerSeatView, PokerPayloads>;

/** A page shows one room at a time. Keeping it here spares every amount on a screen from being handed it. */
let onScreen: PokerRoom | undefined;

export function pokerRoom(): PokerRoom {
  return (onScreen = liveRoom());
}

/** The currency of the table on screen, if its stakes are in money. */
export function stakes(): Currency | null {
  const room = onScreen?.room;
  return room?.game === 'poker' ? stakesOf(room) : null;
}

/** An amount of chips as this phone's locale writes it: as money, where the stakes are in money. */
export function chips(amount: number, unit = stakes()): string {
  return chipsIn(amount, unit);
}

export function playerOnTurn({ room }: PokerRoom): PlayerView | undefined {
  return room.players.find(({ seatNumber }) => seatNumber === room.actionSeat);
}

/** The player whose seat is on screen, if they are at the table. */
export function myPlayer(live: PokerRoom): PlayerView | undefined {
  return live.room.players.find(({ id }) => id === live.seatId);
}

export function mayDeal({ room }: PokerRoom): boolean {
  return room.mayDeal.some((id) => id === room.you.playerId);
}

/** Whether there is anything to choose about the next hand, and it is this device's to choose. */
export function mayChooseGame(live: PokerRoom): boolean {
  const { choices, mayBomb, chooserId, you } = live.room;
  return (choices.length > 0 || mayBomb) && (mayDeal(live) || (chooserId ?? '') in you.seats);
}

/** All the chips in the hand, with the bets still in front of the players. */
export function wholePot({ room }: PokerRoom): number {
  return sumOf(room.pots, ({ amount }) => amount) + sumOf(room.players, ({ bet }) => bet);
}

/** The hand just paid, for as long as that is the latest news: until someone acts in the next. */
export function freshOutcome({ room }: PokerRoom): HandOutcome | null {
  return room.lastHand ?? (room.lastMove || room.phase === 'open' ? null : room.justPaid);
}

export function isNightOver({ room }: PokerRoom): boolean {
  return room.stage === 'ended' || room.tournament?.finished === true;
}
