import type { Change } from './actions/change.ts';
import { ageClaims, claimDeadline } from './people/claims.ts';
import { appointStandIn, nextStandIn } from './people/stand-in.ts';
import { everyone, personById } from './people/people.ts';
import { RECONNECTING_MS } from './people/presence.ts';
import { gameOf, gameStateOf, type Person, type RoomData } from './state.ts';

function givenUpAt({ dropped, awaySince }: Person): number {
  return dropped && awaySince !== null ? awaySince + RECONNECTING_MS : Infinity;
}

export function gameDeadline(room: RoomData): number {
  return gameOf(room).deadline?.(gameStateOf(room), room.state) ?? Infinity;
}

/** When the room next changes by itself, whatever its game does, or Infinity. */
export function roomDeadline(room: RoomData): number {
  const { state } = room;
  let at = nextStandIn(room)?.at ?? Infinity;
  for (const claim of state.claims) at = Math.min(at, claimDeadline(claim));
  for (const person of everyone(state)) at = Math.min(at, givenUpAt(person));
  return at;
}

export function meetRoomDeadlines(change: Change): void {
  const { state, now } = change;
  for (const person of everyone(state)) {
    if (givenUpAt(person) <= now) personById(state, person.id).dropped = false;
  }
  ageClaims(change);
  appointStandIn(change);
}

export function meetGameDeadline(change: Change): void {
  const due = gameDeadline(change);
  if (due > change.now) return;
  gameOf(change).on.deadline?.(gameStateOf(change), change);
  if (gameDeadline(change) === due) throw new Error(`${change.state.game} left its deadline where it was`);
}
