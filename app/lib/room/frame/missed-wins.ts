import type { GameId, PlayerId, PublicView } from '#shared/protocol/view.ts';

export interface MissedWins {
  game: GameId;
  winners: { id: PlayerId; rounds: number }[];
}

/** A game that scores a win a round names the winners of the result on screen. */
type Scored = Pick<PublicView, 'scores' | 'game'> & {
  result?: { winnerIds: PlayerId[]; winnerCount?: number } | null;
};

/** The rounds won since these scores were seen, except the one whose result is on screen. */
export function missedWins(
  seen: PublicView['scores'],
  room: Scored,
  scoresWins: (game: GameId) => boolean,
): MissedWins[] {
  return Object.entries(room.scores).flatMap(([game, scores = {}]) => {
    if (!scoresWins(game)) return [];
    const result = game === room.game ? room.result : null;
    // A result with too many winners to name may include anyone.
    const shown = result?.winnerCount ? Object.keys(scores) : (result?.winnerIds ?? []);
    const winners = Object.entries(scores)
      .map(([id, wins]) => ({ id, rounds: wins - (seen[game]?.[id] ?? 0) - Number(shown.includes(id)) }))
      .filter(({ rounds }) => rounds > 0);
    return winners.length > 0 ? { game, winners } : [];
  });
}
