import { liveRoom, type LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import { isParty } from '#shared/games/bingo/seating.ts';
import type { ChallengePayloads } from '#shared/games/challenge-bingo/commands.ts';
import type { ChallengeSeatView, ChallengeView } from '#shared/games/challenge-bingo/views/types.ts';
import { USUAL_WAYS, type Ways } from '#shared/games/challenge-bingo/ways.ts';
import { translate } from './packs/translate.svelte.ts';

export type ChallengeRoom = LiveRoom<ChallengeView, ChallengeSeatView, ChallengePayloads>;

export const challengeRoom: () => ChallengeRoom = liveRoom;

export function waysIn({ room }: ChallengeRoom): Ways {
  return room.ways ?? USUAL_WAYS;
}

/** A challenge of this room, in this phone's language. */
export function challengeText({ room }: ChallengeRoom, challenge: string): string {
  return translate(challenge, room.pack);
}

/** Whether there is a show to run: a party, a caller or paper cards. */
export function isHosted(live: ChallengeRoom): boolean {
  return isParty(live.room) || waysIn(live).caller !== 'none' || live.room.paper !== undefined;
}
