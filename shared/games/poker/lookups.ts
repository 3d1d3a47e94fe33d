import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Members } from '../../rules/context.ts';
import { fact } from '../../text/fact.ts';
import type { LedgerLine } from './bank/night.ts';
import { POKER_LIMITS } from './limits.ts';
import type { Hand, HandPlayer, Poker, Seat } from './state.ts';

export function seatOf(game: Poker, id: PlayerId): Seat | undefined {
  return game.seats.find((seat) => seat.id === id);
}

export function inHand(game: Poker, id: PlayerId): HandPlayer | undefined {
  return game.hand?.players.find((player) => player.id === id);
}

export function lineOf(game: Poker, id: PlayerId): LedgerLine | undefined {
  return game.ledger.find((line) => line.playerId === id);
}

/** The chips that a player has not bet. */
export function chipsBehind(game: Poker, seat: Seat): number {
  return (inHand(game, seat.id) ?? seat).stack;
}

/** Undo can give a seat back to someone who is no longer in the room. */
export function isGone({ id }: { id: PlayerId }, members: Members): boolean {
  return members.people[id]?.gone !== null;
}

export function isNightOver(game: Poker): boolean {
  return game.ended || Boolean(game.tournament?.results);
}

export function expectSeat(game: Poker, id: PlayerId): Seat {
  return seatOf(game, id) ?? refuse('PLAYER_NOT_FOUND', fact('poker.hasNoSeat'));
}

export function expectOwnSeat(game: Poker, id: PlayerId): Seat {
  return seatOf(game, id) ?? refuse('NOT_SEATED', fact('poker.notSeated'));
}

export function expectHand(game: Poker): Hand {
  return game.hand ?? refuse('NO_ACTIVE_HAND', fact('poker.noActiveHand'));
}

export function expectNoHand(game: Poker): void {
  if (game.hand) refuse('HAND_IN_PROGRESS', fact('poker.handInProgress'));
}

export function expectChips(amount: number, least: number): void {
  if (Number.isInteger(amount) && amount >= least && amount <= POKER_LIMITS.chips) return;
  refuse('INVALID_AMOUNT', fact('poker.chipsOutOfRange', least, POKER_LIMITS.chips));
}

/** Counts the hand being played, if its blinds went past them. */
export function hasMissedBlinds(game: Poker, seat: Seat): boolean {
  return seat.missedBlinds || (game.hand?.missedBy.includes(seat.id) ?? false);
}
