import { Remembered } from '#app/lib/phone/preferences.svelte.ts';
import { liveRoom, type LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import type { NumberPayloads } from '#shared/games/number-bingo/commands.ts';
import type { NumberSeatView, NumberView } from '#shared/games/number-bingo/game.ts';

export type NumberRoom = LiveRoom<NumberView, NumberSeatView, NumberPayloads>;

export const numberRoom: () => NumberRoom = liveRoom;
export const spokenCalls = new Remembered('spoken-calls', false);
