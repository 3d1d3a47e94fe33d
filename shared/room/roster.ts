import type { PersonView, PlayerId } from '../protocol/view.ts';
import { connectionStatus } from './connection-status.ts';
import { playsSeat } from './people.ts';
import type { Device, Person, RoomState } from './state.ts';

/** Who a device is, and whose seats it plays. */
export interface Place {
  id: PlayerId;
  seats: PlayerId[];
}

const NOBODY: Place = { id: '', seats: [] };

function personView(person: Person): PersonView {
  const { id, name, awaySince, playedBy, gone } = person;
  const hasPhone = person.devices.length > 0;
  return { id, name, connectionStatus: connectionStatus(person), awaySince, hasPhone, playedBy, gone };
}

/** The part of the views that play leaves alone, so that it is worked out only when the people change. */
export class Roster {
  readonly people: PersonView[];
  readonly #places = new Map<Device | null, Place>();

  constructor(people: RoomState['people']) {
    const everyone = Object.values(people);
    this.people = everyone.map(personView);
    for (const { id, devices } of everyone) {
      const seats = everyone.filter((seat) => seat.gone === null && playsSeat(id, seat));
      for (const device of devices) this.#places.set(device, { id, seats: seats.map((seat) => seat.id) });
    }
  }

  placeOf(device: Device | null): Place {
    return this.#places.get(device) ?? NOBODY;
  }
}
