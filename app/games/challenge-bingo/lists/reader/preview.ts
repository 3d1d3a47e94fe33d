import {
  LIST_LIMITS,
  type Challenge,
  type ChallengeList,
  type Difficulty,
} from '#shared/games/challenge-bingo/challenges.ts';
import { cleanText } from '#shared/protocol/names.ts';
import { type LeftOut, type Line } from './cells.ts';
import { difficultyOf, isFreeLine } from './keywords.ts';

export interface Entry {
  /** Stays the same while other lines are typed. */
  key: string;
  text: string;
  difficulty: Difficulty | undefined;
  /** What stood where a difficulty belongs, and is none. */
  unknownLevel: string | undefined;
  leftOut: LeftOut | undefined;
}

/** Lines that were tapped, by key: true to keep one, and false to leave it out. */
export type Taps = Record<string, boolean>;

const { longestText } = LIST_LIMITS;

export function shortened(text: string, length: number): string {
  return text.length > length ? `${cleanText(text.slice(0, length - 1))}…` : text;
}

export function previewOf(lines: readonly Line[], taps: Taps = {}): Entry[] {
  const timesSeen = new Map<string, number>();
  const kept = new Set<string>();
  const keptAlike = new Set<string>();

  return lines.flatMap((line): Entry[] => {
    // Cut first: normalising a run of accents takes the square of its length.
    const whole = cleanText(line.text.slice(0, longestText * 4));
    if (!whole) return [];
    const times = (timesSeen.get(whole) ?? 0) + 1;
    timesSeen.set(whole, times);
    const key = `${times}:${whole}`;
    const alike = whole.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

    let leftOut = line.leftOut;
    if (whole.length > longestText) leftOut ??= 'too-long';
    if (keptAlike.has(alike)) leftOut ??= 'repeat';
    if (key in taps) leftOut = taps[key] ? undefined : (leftOut ?? 'by-hand');

    let text = shortened(whole, longestText);
    if (!leftOut) {
      // No board may hold the same words twice.
      for (let copy = Math.max(times, 2); kept.has(text) && !isFreeLine(text); copy++)
        text = `${shortened(whole, longestText - 7)} (${copy})`;
      kept.add(text);
      keptAlike.add(alike);
    }
    const difficulty = difficultyOf(line.level);
    const unknownLevel = difficulty || !line.level ? undefined : shortened(line.level, 20);
    return [{ key, text, difficulty, unknownLevel, leftOut }];
  });
}

export function contentOf(entries: readonly Entry[]): Omit<ChallengeList, 'title'> {
  const kept = entries.filter(({ leftOut }) => !leftOut);
  const challenges = kept
    .filter(({ text }) => !isFreeLine(text))
    .map(({ text, difficulty }): Challenge => (difficulty ? { text, difficulty } : { text }));
  return { challenges, hasFreeCentre: challenges.length < kept.length };
}
