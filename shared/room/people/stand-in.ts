import { MINUTE_MS, SECOND_MS } from '../../protocol/limits.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Change } from '../actions/change.ts';
import { gameOf, standingOf, type RoomData } from '../state.ts';
import { fact } from '../../text/fact.ts';
import { isOnOwnPhone } from './people.ts';
import { standInCandidate } from './permissions.ts';

/** Phones lock all the time, so nobody is stood in for at once. */
const WHEN_WAITED_ON_MS = 30 * SECOND_MS;
const OTHERWISE_MS = 2 * MINUTE_MS;

/** A turn that is the host's, an absent player whom only the host can pass over, or a request for a seat. */
function isHostNeeded(room: RoomData): boolean {
  const { people, claims } = room.state;
  const { waitsOnHost, waitingOn } = standingOf(room);
  return (
    waitsOnHost ||
    waitingOn.some((id) => people[id]?.awaySince !== null) ||
    claims.some(({ denied }) => !denied)
  );
}

/** Who will stand in for the host and when, if nothing changes. */
export function nextStandIn(room: RoomData): { playerId: PlayerId; at: number } | null {
  const { people, ownerId, standInId } = room.state;
  const hostAwaySince = people[ownerId]?.awaySince ?? null;
  if (hostAwaySince === null) return null;
  const next = standInCandidate(room);
  if (!next) return null;
  const current = people[standInId ?? ''];
  if (!current) {
    const patienceMs = isHostNeeded(room) ? WHEN_WAITED_ON_MS : OTHERWISE_MS;
    return { playerId: next.id, at: hostAwaySince + (gameOf(room).dialect?.standInAfterMs ?? patienceMs) };
  }
  if (next.isRegular && !current.isRegular) return { playerId: next.id, at: hostAwaySince };
  if (isOnOwnPhone(current)) return null;
  return { playerId: next.id, at: (current.awaySince ?? hostAwaySince) + WHEN_WAITED_ON_MS };
}

function tellTransfer(change: Change, newHostId: PlayerId, standIn: boolean): void {
  change.notify({ type: 'host_transfer', payload: { newHostId, reason: 'disconnect', standIn } });
}

export function appointStandIn(change: Change): void {
  const next = nextStandIn(change);
  if (!next || next.at > change.now) return;
  const { state } = change;
  const isMidRound = standingOf(change).stage === 'playing';
  state.standInId = next.playerId;
  state.standInFromRow = (isMidRound ? state.undo?.roundRow : undefined) ?? change.row;
  change.announce(fact('room.standsIn', next.playerId, state.ownerId));
  tellTransfer(change, next.playerId, true);
}

export function relieveStandIn(change: Change): void {
  if (change.state.standInId === null) return;
  change.state.standInId = null;
  change.announce(fact('room.backAsHost', change.ownerId));
  tellTransfer(change, change.ownerId, false);
}
