import type { Level } from './clock.ts';

const BREAK_MINUTES = 10;
const MINUTES_BETWEEN_BREAKS = 60;
const STARTING_BIG_BLINDS = 100;
/** A tournament tends to end when all its chips come to about this many big blinds. */
const CLOSING_BIG_BLINDS = 20;
/** For a night that runs long. */
const SPARE_LEVELS = 3;
const SPARE_GROWTH = 1.5;

/** Small blinds that are easy to say and to count. */
const ROUND_NUMBERS = [
  ...[1, 2, 3, 4, 5, 6, 8],
  ...Array.from({ length: 9 }, (_, power) =>
    [10, 15, 20, 25, 30, 40, 50, 60, 75].map((n) => n * 10 ** power),
  ),
].flat();

function roundNumberNear(target: number, above: number): number {
  const distance = (number: number): number => Math.abs(Math.log(number / target));
  return (
    ROUND_NUMBERS.filter((number) => number > above).sort((a, b) => distance(a) - distance(b))[0] ?? above
  );
}

export interface ScheduleWish {
  players: number;
  startingStack: number;
  /** Breaks included. Taken as at least half an hour and at most twelve. */
  hours: number;
  /** A big-blind ante, from a third of the way in. On unless turned off. */
  antes?: boolean;
  /** Every blind is a whole number of these. */
  smallestChip?: number;
}

/** Blinds that rise evenly from a deep stack to a finish at about the hour asked for. */
export function blindSchedule(wish: ScheduleWish): Level[] {
  const { players, hours, antes = true, smallestChip = 1 } = wish;
  const startingStack = wish.startingStack / smallestChip;
  const totalMinutes = Math.min(12, Math.max(0.5, hours)) * 60;
  const minutes = Math.min(30, Math.max(5, 5 * Math.round(totalMinutes / 12 / 5)));
  const levelsPerBreak = Math.ceil(MINUTES_BETWEEN_BREAKS / minutes);
  const breaks = Math.ceil((totalMinutes + BREAK_MINUTES) / (levelsPerBreak * minutes + BREAK_MINUTES)) - 1;
  const count = Math.round((totalMinutes - breaks * BREAK_MINUTES) / minutes);
  const first = Math.max(1, startingStack / STARTING_BIG_BLINDS / 2);
  const last = Math.max(first, (players * startingStack) / CLOSING_BIG_BLINDS / 2);

  const levels: Level[] = [];
  let chips = 0;
  for (let played = 0; played < count + SPARE_LEVELS; played++) {
    const target = played < count ? first * (last / first) ** (played / (count - 1)) : chips * SPARE_GROWTH;
    chips = roundNumberNear(target, chips);
    const smallBlind = chips * smallestChip;
    const bigBlind = 2 * smallBlind;
    const bigBlindAnte = antes && played >= count / 3 ? bigBlind : 0;
    if (played > 0 && played < count && played % levelsPerBreak === 0) {
      levels.push({ kind: 'break', minutes: BREAK_MINUTES });
    }
    levels.push({ kind: 'blinds', smallBlind, bigBlind, ante: 0, bigBlindAnte, minutes });
  }
  return levels;
}
