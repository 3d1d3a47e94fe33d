import { current, isDraft } from 'mutative';
import { nameKey } from '../../protocol/names.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import { gameOf, type Device, type Person, type RoomData, type RoomState } from '../state.ts';
import { fact } from '../../text/fact.ts';

interface PeopleIndex {
  everyone: readonly Readonly<Person>[];
  idByDevice?: Map<Device, PlayerId>;
}

const indexes = new WeakMap<RoomState['people'], PeopleIndex>();

/** Play leaves `people` the same object, so one index serves for many moves. */
function indexOf(state: RoomState): PeopleIndex {
  const people = isDraft(state.people) ? current(state.people) : state.people;
  let index = indexes.get(people);
  if (!index) indexes.set(people, (index = { everyone: Object.values(people) }));
  return index;
}

/** Longest in the room first. Only to read: going through a draft instead would make a proxy for each. */
export function everyone(state: RoomState): PeopleIndex['everyone'] {
  return indexOf(state).everyone;
}

export function personWith(state: RoomState, device: Device): Person | undefined {
  const index = indexOf(state);
  if (!index.idByDevice) {
    index.idByDevice = new Map();
    for (const { id, devices } of index.everyone)
      for (const { hash } of devices) index.idByDevice.set(hash, id);
  }
  return state.people[index.idByDevice.get(device) ?? ''];
}

export function personById(state: RoomState, id: PlayerId): Person {
  return state.people[id] ?? refuse('PLAYER_NOT_FOUND', fact('room.playerNotFound'));
}

export function playsSeat(id: PlayerId, seat: Person): boolean {
  return seat.id === id || seat.playedBy === id;
}

export function isOnOwnPhone(person: Person): boolean {
  return person.awaySince === null && person.playedBy === null && person.gone === null;
}

/** Longest in the room first. */
export function peopleWithPhones(state: RoomState): Person[] {
  return everyone(state).filter(({ devices, gone }) => devices.length > 0 && gone === null);
}

/** Someone who has gone keeps their name only as host, or while a ledger or the scoreboard shows it. */
export function personNamed(room: RoomData, name: string): Person | undefined {
  const { games, ownerId } = room.state;
  const hasScore = (id: PlayerId): boolean =>
    Object.entries(games).some(([game, saved]) => id in gameOf(room, game).scores(saved));
  const key = nameKey(name);
  const namesakes = everyone(room.state)
    .filter((person) => nameKey(person.name) === key)
    .map(({ id }) => personById(room.state, id));
  return (
    namesakes.find(({ gone }) => gone === null) ?? namesakes.find(({ id }) => id === ownerId || hasScore(id))
  );
}
