// Who may do what, for the room and for every game. The code is on the TV and in group chats, and at a
// break every phone is locked, so knowing the code, or being the only one awake, earns nothing.
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Actor, Role } from '../../rules/command.ts';
import { standingOf, type Claim, type Device, type Person, type RoomData, type RoomState } from '../state.ts';
import { fact } from '../../text/fact.ts';
import { everyone, isOnOwnPhone, peopleWithPhones, personById, personWith } from './people.ts';

/** A party is not all interrupted by one request for a seat. */
export const MOST_APPROVERS = 10;

export function runsPlay(state: RoomState, id: PlayerId): boolean {
  return id === state.ownerId || id === state.standInId;
}

function isRegular(state: RoomState, id: PlayerId): boolean {
  return state.people[id]?.isRegular ?? false;
}

export function dealersOf(room: RoomData, { anyoneDeals, seated } = standingOf(room)): PlayerId[] {
  const { state } = room;
  const players = anyoneDeals ? seated.filter((id) => isRegular(state, id)) : [];
  return [...new Set([state.ownerId, state.standInId ?? state.ownerId, ...players])];
}

export function actorOf(room: RoomData, by: PlayerId, seat = by): Actor {
  const { state } = room;
  const is = (role: Role): boolean => {
    if (role === 'anyone') return true;
    if (role === 'person') return state.people[seat]?.gone === null;
    if (role === 'host') return by === state.ownerId;
    if (role === 'runner') return runsPlay(state, by);
    const dealers = dealersOf(room);
    return dealers.includes(by) || (isRegular(state, by) && dealers.includes(seat));
  };
  const mustBe = (role: Role): void => {
    if (is(role)) return;
    if (role === 'person') refuse('NOT_SEATED', fact('room.notSeated'));
    refuse('NOT_HOST', fact('room.notHost'));
  };
  return { seat, by, is, mustBe };
}

/** Everyone but the host who could take on some of the host's work, longest in the room first. */
function regularsOf(state: RoomState): Person[] {
  return peopleWithPhones(state).filter(({ id, isRegular }) => isRegular && id !== state.ownerId);
}

/** Who would become host if the host left. A newcomer never inherits a room. */
export function heirOf(state: RoomState): Person | undefined {
  const regulars = regularsOf(state);
  return regulars.find(isOnOwnPhone) ?? regulars[0];
}

/** The first choice to stand in for the host. Before anything is played there is nothing to spoil. */
export function standInCandidate(room: RoomData): Person | undefined {
  const { state } = room;
  const { seated } = standingOf(room);
  const isSeated = ({ id }: Person): boolean => seated.includes(id);
  const firstHere = (fits: (person: Person) => boolean): Person | undefined =>
    everyone(state).find((person) => isOnOwnPhone(person) && person.devices.length > 0 && fits(person));
  const isDeputy = ({ id, isRegular }: Person): boolean => isRegular && id !== state.ownerId;
  return (
    firstHere((person) => isDeputy(person) && isSeated(person)) ??
    firstHere(isDeputy) ??
    (state.played ? undefined : firstHere(isSeated))
  );
}

/** Who decides a request for a seat. */
export interface Approvers {
  /** May answer now. */
  now: Person[];
  /** Could be asked if those stay silent, or once they are here. */
  later: Person[];
  /** Enough others have said yes. The seat's own phone needs no others. */
  areSatisfied: boolean;
}

export function approversOf(state: RoomState, claim: Claim): Approvers {
  if (claim.denied) return { now: [], later: [], areSatisfied: false };
  const seat = personById(state, claim.playerId);
  const asker = personWith(state, claim.device);
  const own = seat.devices.length > 0 && seat.gone === null ? [seat] : [];
  const regulars = regularsOf(state).filter(({ id }) => id !== seat.id && id !== asker?.id);
  const here = regulars.filter(isOnOwnPhone);
  const isOpenToOthers = claim.overdue || !isOnOwnPhone(seat);
  const undecided = ({ id }: Person): boolean => !claim.approvedBy.includes(id);

  let others = here.filter(undecided).slice(0, MOST_APPROVERS);
  let all = regulars.filter(undecided);
  let isEnough = claim.approvedBy.length >= (others.length > 0 ? 2 : 1);
  if (seat.id !== state.ownerId) {
    const host = personById(state, state.ownerId);
    // The next in line answers for a stand-in who is a newcomer, or whose own seat this is.
    const deputy = here.find(({ id }) => id === state.standInId) ?? here[0];
    others = state.standInId !== null && deputy ? [host, deputy] : [host];
    all = isOnOwnPhone(host) ? [host] : [host, ...(deputy ? [deputy] : regulars)];
    isEnough = claim.approvedBy.length > 0;
  }
  const now = [...own, ...(isOpenToOthers ? others : [])].filter(({ id }) => id !== asker?.id);
  const later = all.filter((person) => !now.some(({ id }) => id === person.id));
  return { now, later, areSatisfied: isOpenToOthers && isEnough };
}

/** An older device outranks a newer one, and the host's key and the host outrank the rest. */
export function maySignOut(state: RoomState, device: Device, seat: Person, target: Device): boolean {
  const person = personWith(state, device);
  if (person?.id !== seat.id) return person?.id === state.ownerId;
  if (target === device) return seat.devices.length > 1;
  const rank = seat.devices.findIndex(({ hash }) => hash === device);
  return seat.devices[rank]?.byKey === true || rank < seat.devices.findIndex(({ hash }) => hash === target);
}

export function probationEnd(state: RoomState, device: Device | null): number {
  return personById(state, state.ownerId).devices.find(({ hash }) => hash === device)?.probationUntil ?? 0;
}

/** A phone that others let into the host's seat can run the night, but not take the room from its owner. */
export function expectFullHost(state: RoomState, device: Device, now: number): void {
  if (now < probationEnd(state, device)) refuse('NEW_HOST_DEVICE', fact('room.newHostDevice'));
}

/** The earliest row that this person's undo may go back to. */
export function undoFloor({ state, lastRow }: { state: RoomState; lastRow: number }, id: PlayerId): number {
  const hostFloor = Math.max(state.undoAfterRow + 1, lastRow - LIMITS.undoEvents + 1);
  if (id === state.ownerId) return hostFloor;
  if (id !== state.standInId || !state.undo) return Infinity;
  return Math.max(hostFloor, state.standInFromRow, (state.undo.setupRow ?? state.undo.row) + 1);
}
