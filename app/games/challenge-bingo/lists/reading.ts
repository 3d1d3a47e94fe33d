import type { Challenge, Difficulty } from '#shared/games/challenge-bingo/challenges.ts';

export interface ListReading {
  challenges: Challenge[];
  /** What was left out, as sentences for the preview. */
  dropped: string[];
  /** Why the list cannot be used, and what to do about it. */
  problem: string | null;
}

export function refusal(problem: string): ListReading {
  return { challenges: [], dropped: [], problem };
}

export function challengeOf(text: string, difficulty: Difficulty | undefined): Challenge {
  return difficulty ? { text, difficulty } : { text };
}

/** Enough of a line to find it by. */
export function excerpt(text: string): string {
  const start = [...text.slice(0, 80)].slice(0, 40).join('');
  return `“${start}${start === text ? '' : '…'}”`;
}

export function droppedNote(kind: string, text: string): string {
  return `The ${kind} ${excerpt(text)} was dropped.`;
}
