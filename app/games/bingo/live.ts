import { liveRoom, type LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import type { RoundCommands } from '#shared/games/bingo/round-commands.ts';
import type { Payloads } from '#shared/rules/command.ts';

export function bingoRoom(): LiveRoom<{ tableSize: number }, unknown, Payloads<RoundCommands<unknown>>> {
  return liveRoom();
}
