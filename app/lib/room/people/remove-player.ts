import { confirm } from '#app/lib/ui/confirm.svelte.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import type { LiveRoom } from '../state/live-room.svelte.ts';

export async function costOfLeaving({ game, room }: LiveRoom, playerId: PlayerId): Promise<string> {
  return (await game.load()).costOfLeaving?.(room, playerId) ?? '';
}

export async function removePlayer(live: LiveRoom, playerId: PlayerId): Promise<void> {
  const cost = await costOfLeaving(live, playerId);
  const detail = `${cost} They lose their seat, and stay out unless you let them back in from the menu.`;
  if (await confirm({ title: `Remove ${live.nameOf(playerId)}?`, detail, action: 'Remove' })) {
    await live.send('owner_kick_player', { playerId });
  }
}
