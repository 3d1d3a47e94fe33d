import type { Cue } from '#app/lib/room/display/cues.ts';
import { headline, type Winners } from './headline.ts';

/** More names than this would shrink a headline. Their boards name them. */
const MOST_NAMED = 2;

export function largeHeadline(winners: Winners): string {
  return headline({ ...winners, isMine: false, names: winners.count > MOST_NAMED ? [] : winners.names });
}

/** A round can also be won by being closest, or by being the last one left. */
export function winCue(winners: Winners, isBingo: boolean): Cue {
  const words = isBingo
    ? { title: 'BINGO!', detail: largeHeadline(winners) }
    : { title: largeHeadline(winners) };
  return { ...words, look: 'win', cutsIn: true };
}
