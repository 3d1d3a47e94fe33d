import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Actor, Role } from '../../rules/command.ts';
import { standingOf, type RoomData } from '../state.ts';

export function dealersOf(room: RoomData, { anyoneDeals, seated } = standingOf(room)): PlayerId[] {
  const { ownerId, standInId } = room.state;
  return [...new Set([ownerId, standInId ?? ownerId, ...(anyoneDeals ? seated : [])])];
}

export function actorOf(room: RoomData, by: PlayerId, seat = by): Actor {
  const { state } = room;
  const is = (role: Role): boolean => {
    if (role === 'anyone') return true;
    if (role === 'person') return state.people[seat]?.gone === null;
    if (role === 'dealer') return dealersOf(room).some((id) => id === by || id === seat);
    return by === state.ownerId || (role === 'runner' && by === state.standInId);
  };
  const mustBe = (role: Role): void => {
    if (is(role)) return;
    if (role === 'person') refuse('NOT_SEATED', 'Join the game first.');
    refuse('NOT_HOST', 'Only the host can do that.');
  };
  return { seat, by, is, mustBe };
}
