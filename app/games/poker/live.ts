import { liveRoom, type LiveRoom } from '#app/lib/room/live-room.svelte.ts';
import type { PokerPayloads, PokerSeatView, PokerView } from '#shared/games/poker/view.ts';

export type PokerRoom = LiveRoom<PokerView, PokerSeatView, PokerPayloads>;

export const pokerRoom: () => PokerRoom = liveRoom;

const format = new Intl.NumberFormat();

/** An amount of chips as this phone's locale writes it. */
export const chips = (amount: number): string => format.format(amount);
