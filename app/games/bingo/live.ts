import { liveRoom, type LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';

/** What both bingos share. */
interface BingoPayloads {
  play_again: object;
  open_lobby: object;
}

export function bingoRoom(): LiveRoom<{ tableSize: number }, unknown, BingoPayloads> {
  return liveRoom();
}
