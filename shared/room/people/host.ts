import { SECOND_MS } from '../../protocol/limits.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Change } from '../actions/change.ts';
import { isOnOwnPhone, personById, peopleWithPhones } from './people.ts';
import { gameOf, standingOf, type Person, type RoomData, type RoomState } from '../state.ts';

/** Phones lock all the time, so a stand-in is not replaced at once either. */
const REPLACE_STAND_IN_MS = 30 * SECOND_MS;

export function runsPlay(state: RoomState, id: PlayerId): boolean {
  return id === state.ownerId || id === state.standInId;
}

function transferred(change: Change, newHostId: PlayerId, reason: 'manual' | 'disconnect'): void {
  const standIn = change.state.standInId !== null;
  change.notify({ type: 'host_transfer', payload: { newHostId, reason, standIn } });
}

export function handOver(change: Change, id: PlayerId): void {
  change.state.ownerId = id;
  personById(change.state, id).playedBy = null;
  change.state.standInId = null;
  change.announce(`${change.nameOf(id)} is now the host.`);
  transferred(change, id, 'manual');
}

/** Who will stand in for the host and when, if nothing changes. */
export function nextStandIn(room: RoomData): { person: Person; at: number } | null {
  const { state } = room;
  const hostAwaySince = state.people[state.ownerId]?.awaySince ?? null;
  if (hostAwaySince === null) return null;
  const current = state.standInId === null ? undefined : state.people[state.standInId];
  if (current && isOnOwnPhone(current)) return null;
  const here = peopleWithPhones(state).filter(isOnOwnPhone);
  const { seated } = standingOf(room);
  // With no player here, someone who is waiting for a seat must be able to deal themselves in.
  const person = here.find(({ id }) => seated.includes(id)) ?? here[0];
  if (!person) return null;
  const at = current
    ? (current.awaySince ?? 0) + REPLACE_STAND_IN_MS
    : hostAwaySince + (gameOf(room).dialect?.standInAfterMs ?? 120_000);
  return { person, at };
}

export function appointStandIn(change: Change): void {
  const next = nextStandIn(change);
  if (!next || next.at > change.now) return;
  change.state.standInId = next.person.id;
  change.announce(
    `${change.nameOf(next.person.id)} stands in while ${change.nameOf(change.ownerId)} is away.`,
  );
  transferred(change, next.person.id, 'disconnect');
}

export function relieveStandIn(change: Change): void {
  if (change.state.standInId === null) return;
  change.state.standInId = null;
  change.announce(`${change.nameOf(change.ownerId)} is back as host.`);
  transferred(change, change.ownerId, 'disconnect');
}
