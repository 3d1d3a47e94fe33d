import { potAfterCall, type Turn } from '../hand/betting.ts';
import type { Hand } from '../state.ts';
import { roundTo } from '../variants/stakes.ts';
import { firstStreet } from '../variants/variants.ts';

export interface Preset {
  of: 'big-blind' | 'bet' | 'pot';
  times: number;
  /** The player's total for the street. */
  to: number;
}

const MULTIPLES = [2, 2.5, 3, 4];
const POT_FRACTIONS = [0.33, 0.5, 0.75, 1];
const MOST_PRESETS = 4;

/** The raises that people make by habit. Where there are blinds, the first round's are multiples of the bet. */
export function presetsFor(
  hand: Hand,
  { toCall, minTo, maxTo, potTo, actions }: Turn,
  chip: number,
): Preset[] {
  if (minTo === null || maxTo === null || minTo === maxTo) return [];
  const { toMatch, blinds, street, game } = hand;
  const pot = potAfterCall(hand, toCall);
  const of = toMatch === blinds.bigBlind ? 'big-blind' : 'bet';
  const habits: Preset[] =
    blinds.bigBlind > 0 && street === firstStreet(game)
      ? MULTIPLES.map((times) => ({ of, times, to: roundTo(chip, times * toMatch) }))
      : POT_FRACTIONS.map((times) => ({ of: 'pot', times, to: roundTo(chip, toMatch + times * pot) }));
  const presets = habits.filter(({ to }) => to >= minTo && to < maxTo);
  // A pot limit is called exactly, not rounded.
  if (potTo === maxTo && !actions.includes('all-in')) presets.push({ of: 'pot', times: 1, to: maxTo });
  const isRepeat = ({ of, times, to }: Preset, index: number): boolean =>
    presets.slice(index + 1).some((next) => next.to === to || (next.of === of && next.times === times));
  return presets.filter((preset, index) => !isRepeat(preset, index)).slice(-MOST_PRESETS);
}
