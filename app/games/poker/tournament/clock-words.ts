import type { ClockReading } from '#shared/games/poker/tournament/clock.ts';
import { SECOND_MS } from '#shared/protocol/limits.ts';

/** "12:05", or "Last level" when there is nothing to count down to. */
export function timeLeft({ leftMs, isFinal }: ClockReading): string {
  const seconds = Math.ceil(leftMs / SECOND_MS);
  return isFinal ? 'Last level' : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function levelName({ isBreak, number }: ClockReading): string {
  return isBreak ? 'Break' : `Level ${number}`;
}
