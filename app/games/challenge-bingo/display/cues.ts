import { factsIn, type Cue } from '#app/lib/room/display/cues.ts';
import type { Show } from '#app/lib/room/display/show.svelte.ts';
import { isParty } from '#shared/games/bingo/seating.ts';
import { CROWD_ABOVE } from '#shared/protocol/limits.ts';
import type { HistoryEntry } from '#shared/protocol/messages.ts';
import { winCue } from '../../bingo/on-a-tv.ts';
import { challengeText, type ChallengeRoom } from '../live.ts';
import { winnersIn } from '../prizes.ts';

export interface Mark {
  playerId: string;
  challenge: string;
}

function marksIn(entry: HistoryEntry, key: 'marked' | 'unmarked' = 'marked'): Mark[] {
  return factsIn(entry, `challenge-bingo.${key}`).map(({ params }) => {
    const [playerId, challenge] = params as [string, string];
    return { playerId, challenge };
  });
}

/** This round's marks that have not been cleared since, newest first. */
export function standingMarks(entries: HistoryEntry[]): (Mark & { id: string })[] {
  const idOf = ({ playerId, challenge }: Mark): string => `${playerId}:${challenge}`;
  const marks = [];
  const later = new Set<string>();
  let isTakenBack = false;
  for (const entry of entries) {
    if (factsIn(entry, 'challenge-bingo.newBoardsDealt').length > 0) break;
    isTakenBack ||= factsIn(entry, 'challenge-bingo.tookBackWin').length > 0;
    for (const mark of marksIn(entry)) {
      if (!isTakenBack && !later.has(idOf(mark))) marks.push({ ...mark, id: idOf(mark) });
      later.add(idOf(mark));
    }
    for (const mark of marksIn(entry, 'unmarked')) later.add(idOf(mark));
    isTakenBack &&=
      factsIn(entry, 'bingo.won', 'bingo.sharedWin', 'bingo.wonTogether', 'challenge-bingo.tableEndedGame')
        .length === 0;
  }
  return marks;
}

export function cuesFor(entry: HistoryEntry, live: ChallengeRoom, show: Show): Cue[] {
  const { result, calls, seated } = live.room;
  const has = (...keys: string[]): boolean => factsIn(entry, ...keys).length > 0;
  if (has('bingo.won', 'bingo.sharedWin', 'bingo.wonTogether', 'challenge-bingo.cardWon'))
    return result ? [winCue(winnersIn(live, result), result.byLine)] : [];
  if (has('challenge-bingo.tookBackWin', 'challenge-bingo.newBoardsDealt')) return [{ cutsIn: true }];
  if (has('challenge-bingo.playingOn', 'challenge-bingo.playingOnForPlace')) return [{ cutsIn: true }];
  // The call is already the largest thing on the screen, and a caller's marks only echo it.
  if (calls) return has('challenge-bingo.called') ? [{ cutsIn: true }] : [];
  // A party marks too often for each to take the screen.
  if (isParty(live.room)) return has('challenge-bingo.marked') && seated.length <= CROWD_ABOVE ? [{}] : [];
  if (has('challenge-bingo.unmarked')) return [{ cutsIn: true }];
  return marksIn(entry).map(({ playerId, challenge }) => ({
    title: challengeText(live, challenge),
    detail: `Marked by ${show.nameOf(playerId)}`,
  }));
}
