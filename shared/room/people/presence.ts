import { SECOND_MS, SILENT_AFTER_MS } from '../../protocol/limits.ts';
import type { Change } from '../actions/change.ts';
import { fact } from '../../text/fact.ts';
import { reopenClaims } from './claims.ts';
import { noteRegulars } from './membership.ts';
import { relieveStandIn } from './stand-in.ts';
import { everyone, personById } from './people.ts';
import { gameOf, gameStateOf, type Device, type Person, type RoomState } from '../state.ts';

export const RECONNECTING_MS = 30 * SECOND_MS;

const MOST_NAMED = 10;

export interface Attendance {
  here: Set<Device>;
  /** Said that they were going: the page is hidden, or the socket was closed properly. */
  excused: Set<Device>;
  /** Still have a socket, but their heartbeat stopped a while ago. */
  silent: Set<Device>;
}

function isAmong(devices: Set<Device>, person: Person | undefined): boolean {
  return person?.devices.some(({ hash }) => devices.has(hash)) ?? false;
}

function isAttended(devices: Set<Device>, state: RoomState, seat: Person): boolean {
  return isAmong(devices, seat) || (seat.playedBy !== null && isAmong(devices, state.people[seat.playedBy]));
}

/** The people whose stored presence is no longer true. */
export function misrecorded(state: RoomState, { here }: Attendance): Person[] {
  return everyone(state).filter(
    (seat) =>
      isAttended(here, state, seat) !== (seat.awaySince === null) ||
      (seat.playedBy !== null && isAmong(here, seat)),
  );
}

export function recordPresence(change: Change, attendance: Attendance): void {
  const { state } = change;
  for (const { id } of misrecorded(state, attendance)) {
    const seat = personById(state, id);
    if (seat.playedBy !== null && isAmong(attendance.here, seat)) {
      seat.playedBy = null;
      change.announce(fact('room.backOnOwnPhone', id));
    }
    const isHere = isAttended(attendance.here, state, seat);
    if (isHere === (seat.awaySince === null)) continue;
    seat.dropped = !isHere && !isAttended(attendance.excused, state, seat);
    const silentMs = seat.dropped && isAttended(attendance.silent, state, seat) ? SILENT_AFTER_MS : 0;
    seat.awaySince = isHere ? null : change.now - silentMs;
    if (isHere && seat.playedBy === null) reopenClaims(change, id);
    gameOf(change).on.presence?.(gameStateOf(change), id, change);
    if (isHere && id === state.ownerId) relieveStandIn(change);
  }
  // A glance at the host's phone is enough to make a regular, so that glance says who.
  const met = noteRegulars(change);
  if (met.length === 0 || !state.played) return;
  change.announce(
    met.length > MOST_NAMED
      ? fact('room.manyJoinedMeanwhile', met.length, state.ownerId)
      : fact('room.joinedMeanwhile', met, state.ownerId),
  );
}
