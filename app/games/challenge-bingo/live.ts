import { liveRoom, type LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import type { ChallengePayloads } from '#shared/games/challenge-bingo/commands.ts';
import type { ChallengeSeatView, ChallengeView } from '#shared/games/challenge-bingo/views/types.ts';

export type ChallengeRoom = LiveRoom<ChallengeView, ChallengeSeatView, ChallengePayloads>;

export const challengeRoom: () => ChallengeRoom = liveRoom;
