import type { ClaimView } from '../../protocol/view.ts';
import { personById } from '../people/people.ts';
import { approversOf, MOST_APPROVERS } from '../people/permissions.ts';
import type { Device, Person, RoomState } from '../state.ts';

/** With names rather than ids, since a phone outside a locked room has no list of people. */
export function claimView(state: RoomState, device: Device | null): ClaimView | null {
  const claim = state.claims.find((asked) => asked.device === device);
  if (!claim) return null;
  const { playerId, number, denied } = claim;
  const { now, later } = approversOf(state, claim);
  const isAwake = ({ awaySince, playedBy }: Person): boolean => awaySince === null && playedBy === null;
  const namesOf = (people: Person[]): string[] =>
    people
      .filter(({ id }) => id !== playerId)
      .slice(0, MOST_APPROVERS)
      .map(({ name }) => name);
  return {
    playerId,
    name: personById(state, playerId).name,
    number,
    denied,
    asksOwnPhone: now.some((person) => person.id === playerId && isAwake(person)),
    asked: namesOf(now.filter(isAwake)),
    next: namesOf(later.filter(isAwake)),
    away: namesOf([...now, ...later].filter((person) => !isAwake(person))),
  };
}
