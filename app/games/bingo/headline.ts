import type { LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import { list } from '#app/lib/text/formats.ts';
import type { PlayerId } from '#shared/protocol/view.ts';

/** On a shared device, "you" would be everyone. */
function isMine(live: LiveRoom, winnerIds: readonly PlayerId[]): boolean {
  return !live.isLocal && winnerIds.includes(live.room.you.playerId ?? '');
}

export function headline(live: LiveRoom, winnerIds: readonly PlayerId[]): string {
  const names = list(winnerIds.map((id) => live.nameOf(id)));
  if (winnerIds.length === 0) return 'Nobody won';
  if (isMine(live, winnerIds)) return 'YOU WON! 🏆';
  return `${names} ${winnerIds.length === 1 ? 'WINS' : 'WIN'}!`;
}

export function sharedWin(live: LiveRoom, winnerIds: readonly PlayerId[]): string {
  if (winnerIds.length < 2) return '';
  const others = winnerIds.filter((id) => id !== live.room.you.playerId).map((id) => live.nameOf(id));
  return isMine(live, winnerIds) ? `A shared win with ${list(others)}.` : 'A shared win.';
}
