import { Remembered } from '#app/lib/phone/preferences.svelte.ts';
import type { ChallengeRoom } from '../live.ts';

export const spokenCalls = new Remembered<boolean | null>('spoken-challenges', null, true);

/** Until it is told otherwise, only the TV and the caller's phone speak: a roomful of phones would be a din. */
export function speaks({ isDisplay, room }: ChallengeRoom): boolean {
  return spokenCalls.value ?? (isDisplay || room.you.runsPlay);
}
