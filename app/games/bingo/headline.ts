import type { LiveRoom } from '#app/lib/room/live-room.svelte.ts';
import { listOf } from '#shared/protocol/names.ts';
import type { PlayerId } from '#shared/protocol/view.ts';

export function headline(live: LiveRoom, winnerIds: readonly PlayerId[]): string {
  const names = listOf(winnerIds.map((id) => live.nameOf(id)));
  if (winnerIds.length === 0) return 'Nobody won';
  // On a shared device, "you" is everyone.
  if (!live.isLocal && winnerIds.includes(live.room.you.playerId ?? '')) return 'YOU WON! 🏆';
  return `${names} ${winnerIds.length === 1 ? 'WINS' : 'WIN'}!`;
}

export function sharedWin(live: LiveRoom, winnerIds: readonly PlayerId[]): string {
  return winnerIds.length > 1 ? `A shared win for ${listOf(winnerIds.map((id) => live.nameOf(id)))}.` : '';
}
