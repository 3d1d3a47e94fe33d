import { LIMITS } from '../protocol/limits.ts';
import type { Change } from './change.ts';
import { ageClaims, claimDeadline } from './claims.ts';
import { appointStandIn, nextStandIn } from './host.ts';
import type { Journal } from './journal.ts';
import { RECONNECTING_MS } from './presence.ts';
import { gameOf, gameStateOf, type Person, type RoomState } from './state.ts';

function givenUpAt({ dropped, awaySince }: Person): number {
  return dropped && awaySince !== null ? awaySince + RECONNECTING_MS : Infinity;
}

function gameDeadline(state: RoomState): number {
  return gameOf(state).deadline?.(gameStateOf(state), state) ?? Infinity;
}

/** When the room next changes by itself, or Infinity. */
export function nextDeadline(state: RoomState): number {
  let at = Math.min(gameDeadline(state), nextStandIn(state)?.at ?? Infinity);
  for (const claim of state.claims) at = Math.min(at, claimDeadline(claim));
  for (const person of Object.values(state.people)) at = Math.min(at, givenUpAt(person));
  return at;
}

export function meetDeadlines(change: Change): void {
  const { state, now } = change;
  for (const person of Object.values(state.people)) if (givenUpAt(person) <= now) person.dropped = false;
  ageClaims(change);
  appointStandIn(change);
  if (gameDeadline(state) <= now) gameOf(state).onDeadline?.(gameStateOf(state), change);
}

export function expiresAt(journal: Journal): number {
  return journal.lastActiveAt + (journal.state.played ? LIMITS.idleRoomMs : LIMITS.unplayedRoomMs);
}
