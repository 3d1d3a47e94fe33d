import { Refusal, type Problem } from '../../../protocol/refusal.ts';
import { levelNumber } from '../tournament/clock.ts';
import type { Poker, Tournament } from '../state.ts';
import { fact } from '../../../text/fact.ts';

function whyOver({ ended, tournament }: Poker): Problem | null {
  if (ended) return { code: 'NIGHT_ENDED', reason: fact('poker.nightEnded') };
  return tournament?.results ? { code: 'TOURNAMENT_OVER', reason: fact('poker.tournamentOver') } : null;
}

export function expectNightOpen(game: Poker): void {
  const over = whyOver(game);
  if (over) throw new Refusal(over);
}

export function areRebuysOpen({ levels, clock, rebuyUntilLevel, results }: Tournament): boolean {
  return !results && levelNumber(levels, clock.index) <= rebuyUntilLevel;
}

/** Why nobody can buy in now, free seat or not. Latecomers to a tournament have at least its first level. */
export function whyNoEntry(game: Poker, hasPlayed: boolean): Problem | null {
  const { tournament } = game;
  const over = whyOver(game);
  if (over || !tournament?.started || areRebuysOpen(tournament)) return over;
  if (hasPlayed) return { code: 'REBUYS_CLOSED', reason: fact('poker.rebuysClosed') };
  if (levelNumber(tournament.levels, tournament.clock.index) === 1) return null;
  return { code: 'ENTRY_CLOSED', reason: fact('poker.entryClosed') };
}

export function whyFull({ seats, settings: { maxSeats } }: Poker): Problem | null {
  return seats.length < maxSeats ? null : { code: 'TABLE_FULL', reason: fact('poker.tableFull', maxSeats) };
}

/** Why a newcomer cannot sit down. */
export function whyClosed(game: Poker): Problem | null {
  return whyNoEntry(game, false) ?? whyFull(game);
}

export function usualBuyIn(game: Poker): number {
  return game.tournament?.startingStack ?? game.settings.buyIn;
}
