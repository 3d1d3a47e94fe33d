import { LIMITS } from '../protocol/limits.ts';
import type { Change } from './actions/change.ts';
import { ageClaims, claimDeadline } from './people/claims.ts';
import { appointStandIn, nextStandIn } from './people/host.ts';
import type { Journal } from './storage/journal.ts';
import { RECONNECTING_MS } from './people/presence.ts';
import { gameOf, gameStateOf, type Person, type RoomData } from './state.ts';

function givenUpAt({ dropped, awaySince }: Person): number {
  return dropped && awaySince !== null ? awaySince + RECONNECTING_MS : Infinity;
}

function gameDeadline(room: RoomData): number {
  return gameOf(room).deadline?.(gameStateOf(room), room.state) ?? Infinity;
}

/** When the room next changes by itself, or Infinity. */
export function nextDeadline(room: RoomData): number {
  const { state } = room;
  let at = Math.min(gameDeadline(room), nextStandIn(room)?.at ?? Infinity);
  for (const claim of state.claims) at = Math.min(at, claimDeadline(claim));
  for (const person of Object.values(state.people)) at = Math.min(at, givenUpAt(person));
  return at;
}

export function meetDeadlines(change: Change): void {
  const { state, now } = change;
  for (const person of Object.values(state.people)) if (givenUpAt(person) <= now) person.dropped = false;
  ageClaims(change);
  appointStandIn(change);
  if (gameDeadline(change) <= now) gameOf(change).on.deadline?.(gameStateOf(change), change);
}

export function expiresAt(journal: Journal): number {
  return journal.lastActiveAt + (journal.state.played ? LIMITS.idleRoomMs : LIMITS.unplayedRoomMs);
}
