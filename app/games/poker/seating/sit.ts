import type { PlayerView } from '#shared/games/poker/views/view.ts';
import type { Answer } from '#shared/protocol/messages.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import type { PokerRoom } from '../live.ts';
import { actingAs } from '../rebuys/acting-as.ts';

/** When sitting out takes effect, where that is not obvious. */
export function sitOutNote({ room }: PokerRoom, { status }: PlayerView): string | undefined {
  if (room.tournament) return 'still pays blinds';
  return room.handId && (status === 'active' || status === 'all-in') ? 'from next hand' : undefined;
}

export function hasPlayed({ room }: PokerRoom, id: PlayerId | null): boolean {
  return room.ledger.some(({ playerId }) => playerId === id);
}

/** Sits down with the usual buy-in, or joins the queue at a full table. */
export function takeSeat(live: PokerRoom, id: PlayerId): Promise<Answer> {
  return live.send('take_seat', { username: live.person(id)?.name ?? '', wait: true }, actingAs(live, id));
}
