import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusal.ts';
import { randomToken } from '../../random.ts';
import type { Change } from '../actions/change.ts';
import { standingOf, type Device, type Person, type RoomData, type SignIn } from '../state.ts';
import { fact } from '../../text/fact.ts';
import { depart } from './membership.ts';
import { personWith } from './people.ts';

export function hasPlace(room: RoomData, device: Device): boolean {
  const person = personWith(room.state, device);
  return (
    person !== undefined && (person.id === room.state.ownerId || standingOf(room).seated.includes(person.id))
  );
}

export function expectNoPlace(room: RoomData, device: Device): void {
  if (hasPlace(room, device)) {
    refuse('ALREADY_SEATED', fact('room.alreadySeated'));
  }
}

/** Gives a device the seat. The seat's older devices are told, apart from the one that said yes. */
export function signIn(change: Change, seat: Person, how: Omit<SignIn, 'id' | 'at' | 'unseenBy'>): void {
  const { state, context } = change;
  const before = personWith(state, how.hash);
  if (before) {
    before.devices = before.devices.filter(({ hash }) => hash !== how.hash);
    // The name that this phone was waiting under would otherwise be dealt in, with nobody to play it.
    if (before.devices.length === 0 && !before.gone) depart(change, before, 'left');
  }
  // The newest gives way, or a new device could push out all those that outrank it.
  if (seat.devices.length >= LIMITS.devicesPerPerson) seat.devices.pop();
  const unseenBy = seat.devices.filter(({ hash }) => hash !== context.device).map(({ id }) => id);
  seat.devices.push({ ...how, id: randomToken(8, change.random), at: change.now, unseenBy });
  seat.playedBy = null;
  state.claims = state.claims.filter(({ device }) => device !== how.hash);
}

export function signOut(change: Change, seat: Person, device: Device): void {
  const { state } = change;
  seat.devices = seat.devices.filter(({ hash }) => hash !== device);
  if (seat.devices.length > 0) return;
  seat.playedBy ??= state.ownerId;
  if (state.standInId === seat.id) state.standInId = null;
  for (const other of Object.values(state.people))
    if (other.playedBy === seat.id) other.playedBy = state.ownerId;
}
