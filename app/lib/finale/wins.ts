import type { GameEntry } from '#app/lib/room/state/game-entry.ts';
import type { LiveRoom } from '#app/lib/room/state/live-room.svelte.ts';
import { list } from '#app/lib/text/formats.ts';
import { TOP_SCORES } from '#shared/protocol/limits.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import { placeAmong, type Finale, type Highlight } from './finale.ts';

const MOST_SHARING = 2;

interface Played {
  entry: GameEntry;
  winners: [PlayerId, number][];
}

/** The games that score a win a round, and that somebody has won. */
function gamesWon(live: LiveRoom): Played[] {
  return Object.entries(live.room.scores)
    .map(([game, scores]) => ({
      entry: live.gameEntry(game),
      winners: Object.entries(scores ?? {}).filter(([, wins]) => wins > 0),
    }))
    .filter(({ entry, winners }) => entry.scoresWins && winners.length > 0);
}

/** Each winner's rounds at all of those games, the most first. */
export function winsTonight(live: LiveRoom): [PlayerId, number][] {
  const totals = new Map<PlayerId, number>();
  for (const [id, wins] of gamesWon(live).flatMap(({ winners }) => winners))
    totals.set(id, (totals.get(id) ?? 0) + wins);
  return [...totals].sort(([, a], [, b]) => b - a);
}

function bestAt(live: LiveRoom, { entry, winners }: Played): Highlight[] {
  const most = Math.max(...winners.map(([, wins]) => wins));
  const names = winners.filter(([, wins]) => wins === most).map(([id]) => live.nameOf(id));
  if (names.length > MOST_SHARING) return [];
  return [{ title: `Best at ${entry.name}`, figure: entry.scoreText(most), detail: list(names) }];
}

/** The night so far at every game that scores a win a round. */
export function finaleOfWins(live: LiveRoom): Finale {
  const games = gamesWon(live);
  const entry = games[0]?.entry ?? live.game;
  const winners = winsTonight(live);
  const scores = winners.map(([, wins]) => wins);
  return {
    title: games.length > 1 ? 'Bingo night' : entry.name,
    subtitle: 'Tonight’s winners',
    colour: '#24466f',
    finishers: winners.map(([id, wins]) => ({
      id,
      name: live.person(id)?.name ?? '',
      place: placeAmong(scores, wins),
      score: entry.scoreText(wins),
    })),
    isCut: games.some((game) => game.winners.length === TOP_SCORES),
    highlights: games.length > 1 ? games.flatMap((game) => bestAt(live, game)) : [],
  };
}
