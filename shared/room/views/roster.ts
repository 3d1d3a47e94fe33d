import type { DeviceView, PersonView, PlayerId, YourView } from '../../protocol/view.ts';
import { connectionStatus } from '../../rules/context.ts';
import { personWith, playsSeat } from '../people/people.ts';
import { approversOf, heirOf, maySignOut, probationEnd, runsPlay } from '../people/permissions.ts';
import type { Device, Person, RoomState } from '../state.ts';
import { claimView } from './claim-view.ts';

/** Who a device is, and whose seats it plays. */
export interface Place {
  role: Omit<YourView, 'seats'>;
  seatIds: PlayerId[];
}

/** All of the state that a roster is made from. */
const SOURCES = ['people', 'ownerId', 'standInId', 'claims', 'lock', 'hostKey'] as const;

function personView(person: Person): PersonView {
  const { id, name, awaySince, playedBy, gone } = person;
  const hasPhone = person.devices.length > 0;
  return { id, name, connectionStatus: connectionStatus(person), awaySince, hasPhone, playedBy, gone };
}

/** A seat's devices, once it has been on more than its first. The host sees every seat's. */
function devicesFor(state: RoomState, viewer: Person, device: Device): DeviceView[] {
  const seats = viewer.id === state.ownerId ? Object.values(state.people) : [viewer];
  const ownId = viewer.devices.find(({ hash }) => hash === device)?.id ?? '';
  return seats
    .filter(({ devices }) => devices.length > 1 || devices[0]?.unseenBy)
    .flatMap((seat) =>
      seat.devices.map(({ id, hash, at, approvedBy = [], byKey = false, unseenBy = [] }) => ({
        deviceId: id,
        playerId: seat.id,
        at,
        approvedBy,
        byKey,
        isThis: hash === device,
        isNew: unseenBy.includes(ownId),
        maySignOut: maySignOut(state, device, seat, hash),
      })),
    );
}

function placeOf(state: RoomState, device: Device | null): Place {
  const person = device === null ? undefined : personWith(state, device);
  const id = person?.id ?? '';
  const isHost = id === state.ownerId;
  const seats = Object.values(state.people).filter((seat) => seat.gone === null && playsSeat(id, seat));
  return {
    seatIds: seats.map((seat) => seat.id),
    role: {
      playerId: id || null,
      isHost,
      runsPlay: runsPlay(state, id),
      claim: claimView(state, device),
      approvals: state.claims
        .filter((claim) => approversOf(state, claim).now.some((approver) => approver.id === id))
        .map(({ id: claimId, playerId, number }) => ({ claimId, playerId, number })),
      devices: person && device ? devicesFor(state, person, device) : [],
      displayKey: (person?.isRegular && state.lock?.displayKey) || null,
      hosting: isHost
        ? {
            hasKey: state.hostKey !== null,
            heirId: heirOf(state)?.id ?? null,
            probationUntil: probationEnd(state, device),
          }
        : null,
    },
  };
}

/** The part of the views that play leaves alone, so that one serves for many moves. */
export class Roster {
  readonly people: PersonView[];
  readonly #state: RoomState;
  readonly #places = new Map<Device | null, Place>();

  constructor(state: RoomState) {
    this.#state = state;
    this.people = Object.values(state.people).map(personView);
  }

  stillFits(state: RoomState): boolean {
    return SOURCES.every((part) => state[part] === this.#state[part]);
  }

  /** A display has no device: it is nobody, whoever opened it. */
  place(device: Device | null): Place {
    let place = this.#places.get(device);
    if (!place) this.#places.set(device, (place = placeOf(this.#state, device)));
    return place;
  }
}
