import { MINUTE_MS } from '../../../protocol/limits.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import type { Blinds } from '../hand/blinds.ts';

export type BlindLevel = Blinds & { kind: 'blinds'; minutes: number };
/** A schedule starts and ends with blinds. Its last level lasts until the tournament is over. */
export type Level = BlindLevel | { kind: 'break'; minutes: number };

export interface Clock {
  /** Into the schedule, counting breaks. */
  index: number;
  /** The server's time at which that level ends, or null while paused. */
  endsAt: number | null;
  /** What was left of it when the clock was last set. */
  leftMs: number;
  /** The table has had this level's one-minute warning. */
  warned: boolean;
}

export interface ClockReading {
  index: number;
  /** Counts from 1 and skips breaks. During a break it is the level just played. */
  number: number;
  isBreak: boolean;
  isFinal: boolean;
  isPaused: boolean;
  isLastMinute: boolean;
  leftMs: number;
  /** What a hand dealt now is played for. */
  blinds: BlindLevel | null;
  /** The next blinds after those. */
  nextBlinds: BlindLevel | null;
}

export const WARNING_MS = MINUTE_MS;

export function lengthMs(levels: readonly Level[], index: number): number {
  return (levels[index]?.minutes ?? 0) * MINUTE_MS;
}

export function levelNumber(levels: readonly Level[], index: number): number {
  return levels.slice(0, index + 1).filter(({ kind }) => kind === 'blinds').length;
}

/** During a break, the blinds that follow it. */
export function blindsAt(levels: readonly Level[], index: number): BlindLevel | null {
  return levels.slice(index).find((level) => level.kind === 'blinds') ?? null;
}

/** Right however old `clock` is, so long as nobody has set it since. `now` is the server's time. */
export function readClock(levels: readonly Level[], clock: Clock, now: number): ClockReading {
  let { index } = clock;
  let leftMs = clock.endsAt === null ? clock.leftMs : clock.endsAt - now;
  while (leftMs <= 0 && index < levels.length - 1) leftMs += lengthMs(levels, ++index);
  const isFinal = index === levels.length - 1;
  const blinds = blindsAt(levels, index);
  return {
    index,
    number: levelNumber(levels, index),
    isBreak: levels[index]?.kind === 'break',
    isFinal,
    isPaused: clock.endsAt === null,
    isLastMinute: !isFinal && leftMs <= WARNING_MS,
    leftMs: Math.max(0, leftMs),
    blinds,
    nextBlinds: blinds && blindsAt(levels, levels.indexOf(blinds, index) + 1),
  };
}

/** "25/50, big-blind ante 50". */
export function blindsFact({ smallBlind, bigBlind, ante, bigBlindAnte }: Blinds): Fact {
  const parts = [
    bigBlind > 0 && fact('poker.blinds', smallBlind, bigBlind),
    ante > 0 && fact('poker.ante', ante),
    bigBlindAnte > 0 && fact('poker.bigBlindAnte', bigBlindAnte),
  ];
  return fact(
    'poker.parts',
    parts.flatMap((part) => part || []),
  );
}
