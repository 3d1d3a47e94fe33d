import type { PlayerId } from '#shared/protocol/view.ts';
import type { PokerRoom } from '../live.ts';

/** For a command about one of this device's seats, which need not be the one on screen. */
export function actingAs(live: PokerRoom, id: PlayerId | undefined): { as: PlayerId | undefined } {
  return { as: id === live.room.you.playerId ? undefined : id };
}
