import type { Answer } from '#shared/protocol/messages.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import type { PokerRoom } from '../live.ts';
import { actingAs } from '../rebuys/acting-as.ts';

/** Those this device plays for who have a name but no seat, and are not waiting for one. */
export function standing({ room }: PokerRoom): PlayerId[] {
  return Object.keys(room.you.seats).filter((id) => !room.seated.includes(id) && !room.waiting.includes(id));
}

export function hasPlayed({ room }: PokerRoom, id: PlayerId | null): boolean {
  return room.ledger.some(({ playerId }) => playerId === id);
}

/** Sits down with the usual buy-in, or joins the queue at a full table. */
export function takeSeat(live: PokerRoom, id: PlayerId): Promise<Answer> {
  return live.send('take_seat', { username: live.person(id)?.name ?? '', wait: true }, actingAs(live, id));
}
