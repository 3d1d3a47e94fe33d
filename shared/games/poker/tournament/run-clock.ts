import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import { blindsFact, lengthMs, levelNumber, readClock, WARNING_MS, type Clock, type Level } from './clock.ts';
import { placeAfterEdit } from './edited-schedule.ts';
import type { Tournament } from '../state.ts';

/** `now` is null for a paused clock. */
export function clockAt(index: number, leftMs: number, now: number | null): Clock {
  return { index, endsAt: now === null ? null : now + leftMs, leftMs, warned: leftMs <= WARNING_MS };
}

function setRunning(tournament: Tournament, isRunning: boolean, context: GameContext): void {
  if (isRunning === (tournament.clock.endsAt !== null)) return;
  const { index, leftMs } = readClock(tournament.levels, tournament.clock, context.now);
  tournament.clock = clockAt(index, leftMs, isRunning ? context.now : null);
  context.announce(isRunning ? fact('poker.clockRunning') : fact('poker.clockPaused'));
  context.newMoment('clock');
}

export function pauseClock(tournament: Tournament, context: GameContext): void {
  setRunning(tournament, false, context);
}

export function resumeClock(tournament: Tournament, context: GameContext): void {
  setRunning(tournament, true, context);
}

export function startLevel(
  tournament: Tournament,
  index: number,
  leftMs: number,
  context: GameContext,
): void {
  const { levels, clock } = tournament;
  tournament.clock = clockAt(index, leftMs, clock.endsAt === null ? null : context.now);
  const level = levels[index];
  context.announce(
    level?.kind === 'blinds'
      ? fact('poker.levelStarts', levelNumber(levels, index), blindsFact(level))
      : fact('poker.breakStarts', level?.minutes ?? 0),
  );
  context.newMoment('clock');
}

/** The same clock on an edited schedule: the time already played of this level still counts. */
export function refitClock({ levels, clock }: Tournament, edited: readonly Level[], now: number): Clock {
  const reading = readClock(levels, clock, now);
  const index = placeAfterEdit(levels, reading.index, edited);
  const leftMs = Math.max(0, reading.leftMs + lengthMs(edited, index) - lengthMs(levels, reading.index));
  const kept = readClock(edited, clockAt(index, leftMs, null), now);
  return clockAt(kept.index, kept.leftMs, reading.isPaused ? null : now);
}

/** The clock for a tournament that an undo or a redo has set to another time. Time played stays played. */
export function clockAfterRewind(restored: Tournament, present: Tournament, now: number): Clock {
  const { levels, clock, started } = restored;
  if (started !== present.started) return started ? clock : clockAt(clock.index, clock.leftMs, null);
  const carried = refitClock(present, levels, now);
  const unedited = readClock(levels, clock, now);
  const playing = readClock(present.levels, present.clock, now);
  // An edit that removed the level being played, or cut it short, is what moved the blinds on.
  const wasMovedByEdit =
    carried.index !== unedited.index && refitClock(restored, present.levels, now).index === playing.index;
  return wasMovedByEdit ? clockAt(unedited.index, unedited.leftMs, playing.isPaused ? null : now) : carried;
}

/** When the table must next be told something, or Infinity. */
export function clockDeadline(tournament: Tournament | null): number {
  if (!tournament || tournament.results) return Infinity;
  const { index, endsAt, warned } = tournament.clock;
  if (endsAt === null || index === tournament.levels.length - 1) return Infinity;
  return warned ? endsAt : endsAt - WARNING_MS;
}

export function tickClock(tournament: Tournament, context: GameContext): void {
  const { index, leftMs, isBreak } = readClock(tournament.levels, tournament.clock, context.now);
  if (index !== tournament.clock.index) {
    startLevel(tournament, index, leftMs, context);
    return;
  }
  tournament.clock.warned = true;
  context.announce(isBreak ? fact('poker.breakEndsSoon') : fact('poker.levelEndsSoon'));
}
