import { LIMITS, MINUTE_MS, SECOND_MS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import { Change, type ActionContext } from '../actions/change.ts';
import { runsPlay } from './host.ts';
import { depart } from './leaving.ts';
import { isOnOwnPhone, personById, personNamed, personWith, peopleWithPhones } from './people.ts';
import { standingOf, type Claim, type Device, type Person, type RoomData } from '../state.ts';

const OWN_ANSWER_MS = 30 * SECOND_MS;
const CLAIM_LASTS_MS = 5 * MINUTE_MS;

function expectNoPlace(room: RoomData, device: Device): void {
  const { state } = room;
  const asker = personWith(state, device);
  if (asker && (asker.id === state.ownerId || standingOf(room).seated.includes(asker.id))) {
    refuse('ALREADY_SEATED', 'That phone already has a place in this game.');
  }
}

export function fileClaim(change: Change, seat: Person): void {
  const { state } = change;
  const { device } = change.context;
  expectNoPlace(change, device);
  if (seat.gone === 'removed') refuse('REMOVED', 'The host removed that player.');
  const others = state.claims.filter((claim) => claim.device !== device);
  if (others.length >= LIMITS.claimsPerRoom) {
    refuse('TOO_MANY_CLAIMS', 'Too many phones are asking for seats. Try again in a few minutes.');
  }
  const claim = { playerId: seat.id, device, at: change.now, overdue: false, approvedBy: [], denied: false };
  state.claims = [...others, { id: String(change.row), ...claim }];
}

/** A phone shut out of a locked room asks by name. It is told nothing, not even whether the name is in use. */
export function claimFromOutside(context: ActionContext, name: string): Change | null {
  const { state } = context.journal;
  const seat = personNamed(context.journal, name);
  const isAsking = state.claims.some(
    ({ device, playerId }) => device === context.device && playerId === seat?.id,
  );
  if (!seat || seat.gone || isAsking || state.claims.length >= LIMITS.claimsPerRoom) return null;
  const change = new Change(context);
  fileClaim(change, seat);
  change.commit();
  return change;
}

/** The other players, or if the host is the only one with a phone, those waiting to play. */
function hostsPeers(room: RoomData): Person[] {
  const { state } = room;
  const others = peopleWithPhones(state).filter(({ id }) => id !== state.ownerId);
  const { seated } = standingOf(room);
  const players = others.filter(({ id }) => seated.includes(id));
  return players.length > 0 ? players : others;
}

export function mayAnswer(room: RoomData, claim: Claim, id: PlayerId): boolean {
  const { state } = room;
  const seat = personById(state, claim.playerId);
  if (claim.denied || claim.approvedBy.includes(id)) return false;
  if (id === seat.id) return true;
  if (isOnOwnPhone(seat) && !claim.overdue) return false;
  if (seat.id === state.ownerId) return hostsPeers(room).some((peer) => peer.id === id);
  // Otherwise a stand-in could take a seat by asking from a second phone they have already joined on.
  return runsPlay(state, id) && personWith(state, claim.device)?.id !== id;
}

export function answerClaim(change: Change, claimId: string, approve: boolean, by: PlayerId): void {
  const { state } = change;
  const claim = state.claims.find(({ id }) => id === claimId);
  if (!claim) refuse('CLAIM_NOT_FOUND', 'That request has already been answered.');
  if (!mayAnswer(change, claim, by)) refuse('NOT_YOUR_CALL', 'That request is for someone else to answer.');
  if (!approve) {
    claim.denied = true;
    return;
  }
  expectNoPlace(change, claim.device);
  claim.approvedBy.push(by);
  const needsTwo = claim.playerId === state.ownerId && by !== state.ownerId && hostsPeers(change).length >= 2;
  if (!needsTwo || claim.approvedBy.length >= 2) grant(change, claim);
}

function grant(change: Change, claim: Claim): void {
  const { state } = change;
  const seat = personById(state, claim.playerId);
  const before = personWith(state, claim.device);
  if (before && before.id !== seat.id) {
    before.devices = before.devices.filter((device) => device !== claim.device);
    // The name that this phone was waiting under would otherwise be dealt in, with nobody to play it.
    if (before.devices.length === 0 && !before.gone) depart(change, before, 'left');
  }
  seat.devices = [...new Set([...seat.devices, claim.device])].slice(-LIMITS.devicesPerPerson);
  seat.playedBy = null;
  const approvers = claim.approvedBy.map((id) => change.nameOf(id)).join(' and ');
  change.announce(`${change.nameOf(seat.id)} is on another phone, approved by ${approvers}.`);
  state.claims = state.claims.filter(({ id }) => id !== claim.id);
}

export function claimDeadline(claim: Claim): number {
  return claim.at + (claim.overdue ? CLAIM_LASTS_MS : OWN_ANSWER_MS);
}

export function ageClaims({ state, now }: Change): void {
  if (state.claims.length === 0) return;
  state.claims = state.claims.filter((claim) => now < claim.at + CLAIM_LASTS_MS);
  for (const claim of state.claims) claim.overdue = now >= claim.at + OWN_ANSWER_MS;
}
