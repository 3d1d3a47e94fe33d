import { DAY_MS, LIMITS, MINUTE_MS, SECOND_MS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import { randomBelow } from '../../random.ts';
import type { Change } from '../actions/change.ts';
import type { Claim, Person } from '../state.ts';
import { fact } from '../../text/fact.ts';
import { expectNoPlace, hasPlace, signIn } from './devices.ts';
import { personById, personWith } from './people.ts';
import { approversOf } from './permissions.ts';

const OWN_ANSWER_MS = 30 * SECOND_MS;
const CLAIM_LASTS_MS = 5 * MINUTE_MS;

export function dropClaim({ state, context }: Change): void {
  const index = state.claims.findIndex(({ device }) => device === context.device);
  if (index >= 0) state.claims.splice(index, 1);
}

/** A request that was refused, or whose phone has gone, never keeps a new one out. */
function makeRoomForClaim({ state, context }: Change): void {
  if (state.claims.length < LIMITS.claimsPerRoom) return;
  const here = context.devicesHere();
  const stalest =
    state.claims.find(({ denied }) => denied) ??
    state.claims.find(({ device }) => !here.includes(device)) ??
    refuse('TOO_MANY_CLAIMS', fact('room.tooManyClaims'));
  state.claims = state.claims.filter(({ id }) => id !== stalest.id);
}

function unusedNumber(change: Change): number {
  const number = 10 + randomBelow(90, change.random);
  return change.state.claims.some((claim) => claim.number === number) ? unusedNumber(change) : number;
}

export function fileClaim(change: Change, seat: Person): void {
  const { device } = change.context;
  expectNoPlace(change, device);
  if (personWith(change.state, device)?.id === seat.id) refuse('ALREADY_SEATED', fact('room.ownSeat'));
  if (seat.gone === 'removed') refuse('REMOVED', fact('room.wasRemoved'));
  dropClaim(change);
  makeRoomForClaim(change);
  const claim = { id: String(change.row), playerId: seat.id, device, number: unusedNumber(change) };
  change.state.claims.push({ ...claim, at: change.now, overdue: false, approvedBy: [], denied: false });
}

export function answerClaim(change: Change, claimId: string, approve: boolean, by: PlayerId): void {
  const { state } = change;
  const claim = state.claims.find(({ id }) => id === claimId);
  if (!claim) refuse('CLAIM_NOT_FOUND', fact('room.claimNotFound'));
  if (!approversOf(state, claim).now.some(({ id }) => id === by)) {
    refuse('NOT_YOUR_CALL', fact('room.notYourCall'));
  }
  if (!approve) {
    claim.denied = true;
    return;
  }
  expectNoPlace(change, claim.device);
  if (by === claim.playerId) claim.approvedBy = [by];
  else claim.approvedBy.push(by);
  if (by === claim.playerId || approversOf(state, claim).areSatisfied) grant(change, claim);
}

/** A device is no more trusted than those who let it in. */
function probationAfter(change: Change, seat: Person, approvedBy: PlayerId[]): number | undefined {
  if (!approvedBy.includes(seat.id)) return seat.id === change.ownerId ? change.now + DAY_MS : undefined;
  return seat.devices.find(({ hash }) => hash === change.context.device)?.probationUntil;
}

function grant(change: Change, claim: Claim): void {
  const seat = personById(change.state, claim.playerId);
  const approvedBy = [...claim.approvedBy];
  const probationUntil = probationAfter(change, seat, approvedBy);
  signIn(change, seat, { hash: claim.device, approvedBy, probationUntil });
  change.announce(fact('room.approved', seat.id, approvedBy));
}

/** A seat's own phone that comes back has its say afresh, whatever others said while it was away. */
export function reopenClaims({ state, now }: Change, id: PlayerId): void {
  for (const claim of state.claims) {
    if (claim.playerId === id && !claim.denied)
      Object.assign(claim, { at: now, overdue: false, approvedBy: [] });
  }
}

export function claimDeadline(claim: Claim): number {
  return claim.at + (claim.overdue ? CLAIM_LASTS_MS : OWN_ANSWER_MS);
}

/** A request lasts as long as its phone waits, and is granted once nobody more needs to answer it. */
export function ageClaims(change: Change): void {
  const { state, now, context } = change;
  if (state.claims.length === 0) return;
  const here = context.devicesHere();
  for (const claim of state.claims) {
    claim.overdue ||= now >= claim.at + OWN_ANSWER_MS;
    if (now >= claimDeadline(claim) && !claim.denied && here.includes(claim.device)) claim.at = now;
  }
  state.claims = state.claims.filter((claim) => now < claimDeadline(claim));
  for (const claim of [...state.claims]) {
    if (approversOf(state, claim).areSatisfied && !hasPlace(change, claim.device)) grant(change, claim);
  }
}
