import type { GameEntry } from '#app/lib/room/state/game-entry.ts';
import type { LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import { TOP_SCORES } from '#shared/protocol/limits.ts';
import type { GameId } from '#shared/protocol/view.ts';
import { placeAmong, type Finale } from './finale.ts';

/** The night so far at a game that scores a win a round. */
export function finaleOfWins(live: LiveRoom, game: GameId, entry: GameEntry): Finale {
  const winners = Object.entries(live.room.scores[game] ?? {})
    .filter(([, wins]) => wins > 0)
    .sort(([, a], [, b]) => b - a);
  const scores = winners.map(([, wins]) => wins);
  return {
    title: entry.name,
    subtitle: 'Tonight’s winners',
    colour: '#24466f',
    finishers: winners.map(([id, wins]) => ({
      id,
      name: live.person(id)?.name ?? '',
      place: placeAmong(scores, wins),
      score: entry.scoreText(wins),
    })),
    isCut: winners.length === TOP_SCORES,
    highlights: [],
  };
}
