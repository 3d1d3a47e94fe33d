import { Remembered } from '#app/lib/phone/preferences.svelte.ts';
import { liveRoom, type LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import type { ChallengePayloads } from '#shared/games/challenge-bingo/commands.ts';
import type { ChallengeSeatView, ChallengeView } from '#shared/games/challenge-bingo/game.ts';

export type ChallengeRoom = LiveRoom<ChallengeView, ChallengeSeatView, ChallengePayloads>;

export const challengeRoom: () => ChallengeRoom = liveRoom;

/** On from the start for someone who has set their browser's text large, since tiles cannot grow with it. */
export const largeText = new Remembered(
  'large-text',
  parseFloat(getComputedStyle(document.body).fontSize) > 20,
);
