import type { PersonView, PlayerId, YourView } from '../../protocol/view.ts';
import { mayAnswer } from '../people/claims.ts';
import { connectionStatus } from '../../rules/context.ts';
import { runsPlay } from '../people/host.ts';
import { personWith, playsSeat } from '../people/people.ts';
import type { Device, Person, RoomData, RoomState } from '../state.ts';

/** Who a device is, and whose seats it plays. */
export interface Place {
  role: Omit<YourView, 'seats'>;
  seatIds: PlayerId[];
}

function personView(person: Person): PersonView {
  const { id, name, awaySince, playedBy, gone } = person;
  const hasPhone = person.devices.length > 0;
  return { id, name, connectionStatus: connectionStatus(person), awaySince, hasPhone, playedBy, gone };
}

function placeOf(room: RoomData, device: Device | null): Place {
  const { state } = room;
  const id = (device !== null && personWith(state, device)?.id) || '';
  const claim = state.claims.find((asked) => asked.device === device);
  const seats = Object.values(state.people).filter((seat) => seat.gone === null && playsSeat(id, seat));
  return {
    seatIds: seats.map((seat) => seat.id),
    role: {
      playerId: id || null,
      isHost: id === state.ownerId,
      runsPlay: runsPlay(state, id),
      claim: claim ? { playerId: claim.playerId, denied: claim.denied } : null,
      approvals: state.claims
        .filter((asked) => mayAnswer(room, asked, id))
        .map((asked) => ({ claimId: asked.id, playerId: asked.playerId })),
    },
  };
}

/** The part of the views that play leaves alone, so that one serves for many moves. */
export class Roster {
  readonly people: PersonView[];
  readonly #room: RoomData;
  readonly #places = new Map<Device | null, Place>();

  constructor({ state, games }: RoomData) {
    this.#room = { state, games };
    this.people = Object.values(state.people).map(personView);
  }

  /** Never while a claim is open, since who may answer it depends on who is seated. */
  stillFits({ people, ownerId, standInId, claims }: RoomState): boolean {
    const was = this.#room.state;
    const isSame = people === was.people && ownerId === was.ownerId && standInId === was.standInId;
    return isSame && claims.length === 0 && was.claims.length === 0;
  }

  /** A display has no device: it is nobody, whoever opened it. */
  place(device: Device | null): Place {
    let place = this.#places.get(device);
    if (!place) this.#places.set(device, (place = placeOf(this.#room, device)));
    return place;
  }
}
