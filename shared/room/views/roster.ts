import type { DeviceView, PersonView, PlayerId, YourView } from '../../protocol/view.ts';
import { connectionStatus } from '../../rules/context.ts';
import { everyone, personWith } from '../people/people.ts';
import { approversOf, heirOf, maySignOut, probationEnd, runsPlay } from '../people/permissions.ts';
import type { Device, Person, RoomState } from '../state.ts';
import { claimView } from './claim-view.ts';

/** Who a device is, and whose seats it plays. */
export interface Place {
  role: Omit<YourView, 'seats'>;
  seatIds: PlayerId[];
}

/** The seats that each person plays and the requests that they may answer, found in one pass for everyone. */
interface Duties {
  seatIds: Map<PlayerId, PlayerId[]>;
  approvals: Map<PlayerId, YourView['approvals']>;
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
  const seats = viewer.id === state.ownerId ? everyone(state) : [viewer];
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

function append<Item>(lists: Map<PlayerId, Item[]>, id: PlayerId, item: Item): void {
  const list = lists.get(id);
  if (list) list.push(item);
  else lists.set(id, [item]);
}

function dutiesIn(state: RoomState): Duties {
  const duties: Duties = { seatIds: new Map(), approvals: new Map() };
  for (const { id, playedBy, gone } of everyone(state)) {
    if (gone !== null) continue;
    append(duties.seatIds, id, id);
    if (playedBy !== null && playedBy !== id) append(duties.seatIds, playedBy, id);
  }
  for (const claim of state.claims) {
    const { id: claimId, playerId, number } = claim;
    const ids = new Set(approversOf(state, claim).now.map(({ id }) => id));
    for (const id of ids) append(duties.approvals, id, { claimId, playerId, number });
  }
  return duties;
}

function placeOf(state: RoomState, duties: Duties, device: Device | null): Place {
  const person = device === null ? undefined : personWith(state, device);
  const id = person?.id ?? '';
  const isHost = id === state.ownerId;
  return {
    seatIds: duties.seatIds.get(id) ?? [],
    role: {
      playerId: id || null,
      isHost,
      runsPlay: runsPlay(state, id),
      claim: claimView(state, device),
      approvals: duties.approvals.get(id) ?? [],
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
  readonly #duties: Duties;
  readonly #places = new Map<Device | null, Place>();

  constructor(state: RoomState, before?: Roster) {
    this.#state = state;
    this.#duties = dutiesIn(state);
    // Whoever has not changed keeps their view, which a diff then skips.
    const were = before ? everyone(before.#state) : [];
    this.people = everyone(state).map(
      (person, index) => (person === were[index] && before?.people[index]) || personView(person),
    );
  }

  stillFits(state: RoomState): boolean {
    return SOURCES.every((part) => state[part] === this.#state[part]);
  }

  /** A display has no device: it is nobody, whoever opened it. */
  place(device: Device | null): Place {
    let place = this.#places.get(device);
    if (!place) this.#places.set(device, (place = placeOf(this.#state, this.#duties, device)));
    return place;
  }
}
