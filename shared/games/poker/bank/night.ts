import type { GameContext } from '../../../rules/context.ts';
import { reckon } from './balances.ts';
import { lengthMs } from '../tournament/clock.ts';
import { usualBuyIn } from './entry.ts';
import { addChips, cashOutStack } from './ledger.ts';
import type { NightRecord } from './records.ts';
import { restartBlinds } from '../seating/orbit.ts';
import { tidyTable } from '../seating/seats.ts';
import type { Poker, Tournament, TournamentPlan } from '../state.ts';
import { clockAt, pauseClock } from '../tournament/run-clock.ts';
import { finishTournament } from '../tournament/tournament.ts';

export function newTournament(plan: TournamentPlan, context: GameContext): Tournament {
  const { startingStack, levels, rebuyUntilLevel, payouts } = plan;
  return {
    id: `t${context.revision}`,
    startingStack,
    levels,
    rebuyUntilLevel,
    payouts,
    started: false,
    clock: clockAt(0, lengthMs(levels, 0), null),
    out: [],
    results: null,
  };
}

export function returnToLobby(game: Poker): void {
  game.lastHand = null;
  restartBlinds(game);
}

/** The same seats, with no chips and an empty ledger. With `buyIn`, everyone then buys the usual stack. */
export function openLedger(
  game: Poker,
  tournament: Tournament | null,
  buyIn: boolean,
  context: GameContext,
): void {
  Object.assign(game, { tournament, ledger: [], handsPlayed: 0, night: game.night + 1, ended: false });
  for (const seat of game.seats) Object.assign(seat, { stack: 0, requestedChips: 0 });
  tidyTable(game, context);
  context.newMoment('hand');
  if (!buyIn) return;
  for (const seat of game.seats) if (seat.stack === 0) addChips(game, seat, usualBuyIn(game), context);
  context.log(`Everyone starts with ${usualBuyIn(game)}.`);
}

export function endNight(game: Poker, context: GameContext): void {
  const { tournament } = game;
  if (tournament?.started === false) pauseClock(tournament, context);
  else if (tournament && !tournament.results) finishTournament(game, tournament, context);
  for (const seat of game.seats) {
    cashOutStack(game, seat, false, context);
    seat.requestedChips = 0;
  }
  game.queue = [];
  game.ended = true;
  context.newMoment('hand');
  recordNight(game, context);
}

export function recordNight(game: Poker, context: GameContext): void {
  reckon(game, context);
  const { night, handsPlayed, ledger, settlement, settings, tournament } = game;
  const results = tournament?.results ?? null;
  const record: NightRecord = {
    night,
    handsPlayed,
    chipValue: settings.chipValue,
    ledger,
    settlement,
    results,
  };
  context.record('night', record);
}
