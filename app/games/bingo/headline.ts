import type { LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import { list, plural } from '#app/lib/text/formats.ts';
import type { PlayerId } from '#shared/protocol/view.ts';

export interface Winners {
  /** Whoever holds this phone is one of them. */
  isMine: boolean;
  /** The others, or the first few of them. */
  names: string[];
  count: number;
  /** Prizes were won earlier in this round. */
  followsOthers?: boolean;
}

export function winnersOf(live: LiveRoom, winnerIds: readonly PlayerId[]): Winners {
  // On a shared device, "you" would be everyone.
  const me = live.isLocal ? null : live.room.you.playerId;
  const others = winnerIds.filter((id) => id !== me);
  const names = others.map((id) => live.nameOf(id));
  return { isMine: others.length < winnerIds.length, names, count: winnerIds.length };
}

export function someNames(names: readonly string[], count: number): string {
  const unnamed = count - names.length;
  return list(unnamed > 0 ? [...names, plural(unnamed, ['# other', '# others'])] : names);
}

export function headline({ isMine, names, count, followsOthers }: Winners): string {
  if (count === 0) return followsOthers ? 'No more winners' : 'Nobody won';
  if (isMine) return 'YOU WON! 🏆';
  if (names.length < count) return plural(count, ['# WINNER!', '# WINNERS!']);
  return count === 1 ? `${list(names)} WINS!` : `${list(names)} WIN!`;
}

export function sharedWin({ isMine, names, count }: Winners): string {
  if (count < 2) return '';
  if (isMine) return `A shared win with ${someNames(names, count - 1)}.`;
  return names.length < count ? `A win shared by ${someNames(names, count)}.` : 'A shared win.';
}
