import type { GameId, PlayerId, PublicView } from '#shared/protocol/view.ts';

export interface MissedWins {
  game: GameId;
  winners: { id: PlayerId; rounds: number }[];
}

/** The rounds won since these scores were seen, in games that score a win a round. A result on screen tells itself. */
export function missedWins(
  seen: PublicView['scores'],
  room: Pick<PublicView, 'scores' | 'game' | 'stage'>,
  scoresWins: (game: GameId) => boolean,
): MissedWins[] {
  return Object.entries(room.scores).flatMap(([game, scores = {}]) => {
    if (!scoresWins(game) || (game === room.game && room.stage === 'between')) return [];
    const winners = Object.entries(scores)
      .map(([id, wins]) => ({ id, rounds: wins - (seen[game]?.[id] ?? 0) }))
      .filter(({ rounds }) => rounds > 0);
    return winners.length > 0 ? { game, winners } : [];
  });
}
