import type { PersonView, RoomView } from './view.ts';

/** Someone's id is their place in the list. What is as usual is left off the end. */
export type PackedPerson = [
  name: string,
  awaySince?: number | null,
  isReconnecting?: number,
  unusual?: Partial<PersonView>,
];

function unpackPerson(
  [name, awaySince = null, isReconnecting, unusual]: PackedPerson,
  index: number,
): PersonView {
  const away = isReconnecting ? 'reconnecting' : 'disconnected';
  const connectionStatus = awaySince === null ? 'connected' : away;
  const id = `p${index + 1}`;
  return { id, name, connectionStatus, awaySince, hasPhone: true, playedBy: null, gone: null, ...unusual };
}

/** The room in a `room_state`, whether or not its people came packed. */
export function unpackRoom({ room, people }: { room: RoomView; people?: PackedPerson[] }): RoomView {
  return people ? { ...room, people: people.map(unpackPerson) } : room;
}

export function packPerson(person: PersonView, index: number): PackedPerson {
  const { name, awaySince } = person;
  const isReconnecting = Number(person.connectionStatus === 'reconnecting');
  const usual = unpackPerson([name, awaySince, isReconnecting], index);
  const unusual = Object.entries(person).filter(([key, value]) => value !== usual[key as keyof PersonView]);
  if (unusual.length > 0) return [name, awaySince, isReconnecting, Object.fromEntries(unusual)];
  if (isReconnecting) return [name, awaySince, isReconnecting];
  return awaySince === null ? [name] : [name, awaySince];
}
