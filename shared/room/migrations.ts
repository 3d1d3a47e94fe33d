import { newCode, randomFrom } from './new-code.ts';
import { groupOf, type Claim, type Device, type Person, type RoomState, type Stream } from './state.ts';

type Added = 'formats' | 'standInFromRow' | 'hostKey' | 'redo' | 'undoAfterRow';

interface Format1 extends Omit<RoomState, Added | 'people' | 'lock' | 'claims' | 'streams'> {
  people: Record<string, Omit<Person, 'devices' | 'isRegular'> & { devices: Device[] }>;
  lock: Device[] | null;
  gameSinceRow: number;
  streams: Record<string, Stream>;
  claims: Omit<Claim, 'number'>[];
}

/** Format 1 does not say who met the host, and everyone in it was trusted, so they stay regulars. */
function fromFormat1({ gameSinceRow, ...stored }: Format1): RoomState {
  const people = Object.values(stored.people).map((person): [string, Person] => {
    const devices = person.devices.map((hash, index) => ({
      hash,
      id: `${person.id}-${index}`,
      at: stored.createdAt,
    }));
    return [person.id, { ...person, devices, isRegular: person.gone !== 'removed' }];
  });
  const streams: RoomState['streams'] = {};
  for (const [name, stream] of Object.entries(stored.streams)) (streams[groupOf(name)] ??= {})[name] = stream;
  return {
    ...stored,
    streams,
    formats: Object.fromEntries(Object.keys(stored.games).map((id) => [id, 1])),
    people: Object.fromEntries(people),
    undoAfterRow: gameSinceRow,
    standInFromRow: 0,
    hostKey: null,
    // The hash that identifies the room's creation is the one secret at hand to draw a key from.
    lock: stored.lock && {
      watchers: stored.lock,
      displayKey: newCode(randomFrom(`display ${stored.createdBy}`)),
    },
    claims: stored.claims.map((claim, index) => ({ ...claim, number: 10 + index, approvedBy: [] })),
    redo: null,
  };
}

/** The first takes format 1 to 2, and so on. Each game migrates its own state. */
export const ROOM_MIGRATIONS: ((stored: never) => RoomState)[] = [fromFormat1];

export const STORED_FORMAT = ROOM_MIGRATIONS.length + 1;
