import { factsIn, type Cue } from '#app/lib/room/display/cues.ts';
import type { Show } from '#app/lib/room/display/show.svelte.ts';
import type { HistoryEntry } from '#shared/protocol/messages.ts';
import { winnersOf } from '../../bingo/headline.ts';
import { winCue } from '../../bingo/on-a-tv.ts';
import type { NumberRoom } from '../live.ts';

export function cuesFor(entry: HistoryEntry, live: NumberRoom, show: Show): Cue[] {
  const { result } = live.room;
  if (factsIn(entry, 'bingo.won', 'bingo.sharedWin', 'bingo.wonTogether').length > 0)
    return result ? [winCue(winnersOf(live, result.winnerIds), result.reason !== 'forfeit')] : [];
  if (factsIn(entry, 'number-bingo.callsFirst', 'number-bingo.timeUp', 'number-bingo.skipped').length > 0)
    return [{ cutsIn: true }];
  return factsIn(entry, 'number-bingo.called').map(({ params }) => {
    const [caller, called] = params as [string, number];
    return { title: String(called), detail: show.nameOf(caller), look: 'ball', cutsIn: true };
  });
}
