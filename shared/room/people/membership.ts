import { LIMITS } from '../../protocol/limits.ts';
import { cleanText, nameProblem } from '../../protocol/names.ts';
import { Refusal, refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Change } from '../actions/change.ts';
import { gameOf, gameStateOf, type Person } from '../state.ts';
import { fact } from '../../text/fact.ts';
import { ROOM_LOCKED } from './admission.ts';
import { everyone, personById, personNamed } from './people.ts';
import { heirOf } from './permissions.ts';

/** Adds someone on the device that asked or, with `playedBy`, someone who has no phone. */
export function addPerson(change: Change, playedBy: PlayerId | null = null): Person {
  if (change.state.lock && playedBy === null) throw new Refusal(ROOM_LOCKED);
  const count = everyone(change.state).length;
  if (count >= LIMITS.peoplePerRoom) {
    refuse('ROOM_FULL', fact('room.roomFull', LIMITS.peoplePerRoom));
  }
  const id = `p${count + 1}`;
  const devices = playedBy ? [] : [{ hash: change.context.device, id: String(change.row), at: change.now }];
  const presence = { awaySince: null, dropped: false, gone: null };
  change.people[id] = { id, name: '', devices, playedBy, isRegular: false, ...presence };
  return personById(change.state, id);
}

/** Gives a person their name, and brings them back if they had left. */
export function introduce(change: Change, person: Person, typed: string): void {
  const name = cleanText(typed);
  const problem = nameProblem(name);
  if (problem) throw new Refusal(problem);
  if ((personNamed(change, name) ?? person).id !== person.id) {
    refuse('NAME_TAKEN', fact('room.nameTaken'));
  }
  if (person.name && person.name !== name) change.announce(fact('room.nowCalled', person.name, name));
  person.name = name;
  person.gone = null;
  noteRegulars(change);
}

/** Someone with no phone cannot join by themselves, so the host does it for them, and plays their seat. */
export function bringIn(change: Change, person: Person, name: string, acceptsStakes = false): void {
  Object.assign(person, { playedBy: change.ownerId, awaySince: null, dropped: false });
  introduce(change, person, name);
  change.log(fact('room.added', change.ownerId, person.id));
  const arrival = { id: person.id, willWait: true, acceptsStakes, isInvited: true };
  gameOf(change).on.join(gameStateOf(change), arrival, change);
}

/** Whoever is in the room at the same time as the host is a regular from then on. Gives the new ones. */
export function noteRegulars({ state }: Change): PlayerId[] {
  const host = personById(state, state.ownerId);
  host.isRegular = true;
  if (host.awaySince !== null) return [];
  const met = everyone(state).filter(
    ({ isRegular, awaySince, gone }) => !isRegular && awaySince === null && gone === null,
  );
  for (const { id } of met) personById(state, id).isRegular = true;
  return met.map(({ id }) => id);
}

export function handOver(change: Change, id: PlayerId): void {
  const { state } = change;
  Object.assign(state, { ownerId: id, standInId: null, hostKey: null });
  personById(state, id).playedBy = null;
  noteRegulars(change);
  change.announce(fact('room.nowHost', id));
  change.notify({ type: 'host_transfer', payload: { newHostId: id, reason: 'manual', standIn: false } });
}

/** With no regular to take over, a host who leaves stays host, and can come back. */
export function depart(change: Change, person: Person, how: 'left' | 'removed'): void {
  const { state } = change;
  person.gone = how;
  if (how === 'removed') person.isRegular = false;
  gameOf(change).on.leave(gameStateOf(change), person.id, how === 'left' ? 'voluntary' : 'kicked', change);
  state.claims = state.claims.filter(
    ({ playerId, device }) =>
      playerId !== person.id && !(how === 'removed' && person.devices.some(({ hash }) => hash === device)),
  );
  if (state.standInId === person.id) state.standInId = null;
  const heir = person.id === state.ownerId && heirOf(state);
  if (heir) handOver(change, heir.id);
  for (const { id, playedBy, devices } of everyone(state)) {
    if (playedBy === person.id) personById(state, id).playedBy = devices.length > 0 ? null : state.ownerId;
  }
}
