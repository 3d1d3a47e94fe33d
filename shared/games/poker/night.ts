import type { Table } from '../../room/game.ts';
import { reckon } from './books.ts';
import { lengthMs } from './clock.ts';
import { usualBuyIn } from './entry.ts';
import { addChips, cashOutStack } from './ledger.ts';
import type { NightRecord } from './records.ts';
import { READY, tidyTable } from './seats.ts';
import type { Poker, Tournament, TournamentPlan } from './state.ts';
import { clockAt, pauseClock } from './timekeeper.ts';
import { finishTournament } from './tournament.ts';

export function newTournament(plan: TournamentPlan, table: Table): Tournament {
  const { startingStack, levels, rebuyUntilLevel, payouts } = plan;
  return {
    id: `t${table.revision}`,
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
  Object.assign(game, { lastHand: null, lastPositions: null, chosenButton: null, owingBlinds: [] });
  for (const seat of game.seats) Object.assign(seat, READY);
}

/** The same seats, with no chips and an empty ledger. With `buyIn`, everyone then buys the usual stack. */
export function openLedger(game: Poker, tournament: Tournament | null, buyIn: boolean, table: Table): void {
  Object.assign(game, { tournament, ledger: [], handsPlayed: 0, night: game.night + 1, ended: false });
  for (const seat of game.seats) Object.assign(seat, { stack: 0, requestedChips: 0 });
  tidyTable(game, table);
  table.newMoment('hand');
  if (!buyIn) return;
  for (const seat of game.seats) if (seat.stack === 0) addChips(game, seat, usualBuyIn(game), table);
  table.log(`Everyone starts with ${usualBuyIn(game)}.`);
}

export function endNight(game: Poker, table: Table): void {
  const { tournament } = game;
  if (tournament?.started === false) pauseClock(tournament, table);
  else if (tournament && !tournament.results) finishTournament(game, tournament, table);
  for (const seat of game.seats) {
    cashOutStack(game, seat, false, table);
    seat.requestedChips = 0;
  }
  game.queue = [];
  game.ended = true;
  table.newMoment('hand');
  recordNight(game, table);
}

export function recordNight(game: Poker, table: Table): void {
  reckon(game, table);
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
  table.record('night', record);
}
