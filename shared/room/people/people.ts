import { nameKey } from '../../protocol/names.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import { gameOf, type Device, type Person, type RoomData, type RoomState } from '../state.ts';
import { fact } from '../../text/fact.ts';

export function personWith(state: RoomState, device: Device): Person | undefined {
  return Object.values(state.people).find(({ devices }) => devices.some(({ hash }) => hash === device));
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
  return Object.values(state.people).filter(({ devices, gone }) => devices.length > 0 && gone === null);
}

/** Someone who has gone keeps their name only as host, or while a ledger or the scoreboard shows it. */
export function personNamed(room: RoomData, name: string): Person | undefined {
  const { people, games, ownerId } = room.state;
  const hasScore = (id: PlayerId): boolean =>
    Object.entries(games).some(([game, saved]) => id in gameOf(room, game).scores(saved));
  const key = nameKey(name);
  const namesakes = Object.values(people).filter((person) => nameKey(person.name) === key);
  return (
    namesakes.find(({ gone }) => gone === null) ?? namesakes.find(({ id }) => id === ownerId || hasScore(id))
  );
}
