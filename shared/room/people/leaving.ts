import type { Change } from '../actions/change.ts';
import { handOver } from './host.ts';
import { isOnOwnPhone } from './people.ts';
import { gameOf, gameStateOf, type Person } from '../state.ts';

/** Finds a new host if the host has gone, and a phone for each seat whose neighbour has. */
export function fillVacancies(change: Change): void {
  const staying = Object.values(change.people).filter(({ gone }) => gone === null);
  const isGone = (id: string): boolean => !staying.some((person) => person.id === id);
  if (isGone(change.ownerId)) {
    const heir = staying.find(isOnOwnPhone) ?? staying.find(({ devices }) => devices.length > 0);
    if (heir) handOver(change, heir.id);
  }
  for (const seat of staying) {
    if (seat.playedBy !== null && isGone(seat.playedBy)) {
      seat.playedBy = seat.devices.length > 0 ? null : change.ownerId;
    }
  }
}

export function depart(change: Change, person: Person, how: 'left' | 'removed'): void {
  const { state } = change;
  person.gone = how;
  gameOf(change).on.leave(gameStateOf(change), person.id, how === 'left' ? 'voluntary' : 'kicked', change);
  state.claims = state.claims.filter(
    ({ playerId, device }) =>
      playerId !== person.id && !(how === 'removed' && person.devices.includes(device)),
  );
  if (state.standInId === person.id) state.standInId = null;
  fillVacancies(change);
}
