import { SECOND_MS } from '../../protocol/limits.ts';
import type { Change } from '../actions/change.ts';
import { relieveStandIn } from './host.ts';
import { personById } from './people.ts';
import { gameOf, gameStateOf, type Device, type Person, type RoomState } from '../state.ts';

export const RECONNECTING_MS = 30 * SECOND_MS;

export interface Attendance {
  here: Set<Device>;
  /** Said that they were going: the page is hidden, or the socket was closed properly. */
  excused: Set<Device>;
}

function isAmong(devices: Set<Device>, person: Person | undefined): boolean {
  return person?.devices.some((device) => devices.has(device)) ?? false;
}

function isAttended(devices: Set<Device>, state: RoomState, seat: Person): boolean {
  return isAmong(devices, seat) || (seat.playedBy !== null && isAmong(devices, state.people[seat.playedBy]));
}

/** The people whose stored presence is no longer true. */
export function misrecorded(state: RoomState, { here }: Attendance): Person[] {
  return Object.values(state.people).filter(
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
      change.announce(`${change.nameOf(id)} is back on their own phone.`);
    }
    const isHere = isAttended(attendance.here, state, seat);
    if (isHere === (seat.awaySince === null)) continue;
    seat.awaySince = isHere ? null : change.now;
    seat.dropped = !isHere && !isAttended(attendance.excused, state, seat);
    gameOf(change).on.presence?.(gameStateOf(change), id, change);
    if (isHere && id === state.ownerId) relieveStandIn(change);
  }
}
