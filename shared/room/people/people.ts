import { LIMITS } from '../../protocol/limits.ts';
import { cleanText, nameKey, nameProblem } from '../../protocol/names.ts';
import { Refusal, refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Change } from '../actions/change.ts';
import { gameOf, gameStateOf, type Device, type Person, type RoomData, type RoomState } from '../state.ts';

export function personWith(state: RoomState, device: Device): Person | undefined {
  return Object.values(state.people).find((person) => person.devices.includes(device));
}

export function personById(state: RoomState, id: PlayerId): Person {
  return state.people[id] ?? refuse('PLAYER_NOT_FOUND', 'That player is not in this game.');
}

export function playsSeat(id: PlayerId, seat: Person): boolean {
  return seat.id === id || seat.playedBy === id;
}

export function isOnOwnPhone(person: Person): boolean {
  return person.awaySince === null && person.playedBy === null && person.gone === null;
}

/** Longest in the room first. */
export function peopleWithPhones(state: RoomState): Person[] {
  return Object.values(state.people).filter(({ devices, gone }) => devices.length > 0 && gone === null);
}

/** Someone who has gone keeps their name only while a ledger or the scoreboard shows it. */
export function personNamed(room: RoomData, name: string): Person | undefined {
  const { state } = room;
  const hasScore = (id: PlayerId): boolean =>
    Object.entries(state.games).some(([game, saved]) => id in gameOf(room, game).scores(saved));
  const key = nameKey(name);
  return Object.values(state.people).find(
    (person) => nameKey(person.name) === key && (person.gone === null || hasScore(person.id)),
  );
}

export function addPerson(change: Change, devices: Device[], playedBy: PlayerId | null = null): Person {
  const count = Object.keys(change.people).length;
  if (count >= LIMITS.peoplePerRoom) {
    refuse('ROOM_FULL', `A room holds ${LIMITS.peoplePerRoom} people in all. Create a new game.`);
  }
  const id = `p${count + 1}`;
  change.people[id] = { id, name: '', devices, playedBy, awaySince: null, dropped: false, gone: null };
  return personById(change.state, id);
}

/** Gives a person their name, and brings them back if they had left. */
export function introduce(change: Change, person: Person, typed: string): void {
  const name = cleanText(typed);
  const problem = nameProblem(name);
  if (problem) throw new Refusal(problem);
  if ((personNamed(change, name) ?? person).id !== person.id) {
    refuse('NAME_TAKEN', 'Someone in this game already has that name.');
  }
  const oldName = person.name && person.name !== name ? change.nameOf(person.id) : null;
  person.name = name;
  person.gone = null;
  if (oldName) change.announce(`${oldName} is now called ${change.nameOf(person.id)}.`);
}

/** Adds someone whose seat the host's device plays. */
export function addPhoneless(change: Change, name: string, by: PlayerId, acceptsStakes: boolean): void {
  const seat = addPerson(change, [], by);
  introduce(change, seat, name);
  change.log(`${change.nameOf(by)} added ${change.nameOf(seat.id)}, who has no phone.`);
  const arrival = { id: seat.id, willWait: true, acceptsStakes, isInvited: true };
  gameOf(change).on.join(gameStateOf(change), arrival, change);
}
