import type { Challenge, Difficulty } from '#shared/games/challenge-bingo/challenges.ts';
import { CHALLENGE_HEADINGS, DIFFICULTY_HEADING, difficultyOf, isChallengeHeading, tidy } from './cells.ts';
import { challengeOf, refusal, type ListReading } from './reading.ts';

/** Narrow enough to pass over a list that starts "[ ] A tick box" or "[easy] A challenge". */
export const LOOKS_LIKE_JSON = /^\s*(\/\/.*\n\s*)?(\[\s*["{[]|\{\s*")/;

const DEEPEST = 5;

/** Reads texts or Bingosync's `{ "name": … }` goals, also when they are grouped in lists or by difficulty. */
export function readJson(text: string): ListReading {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\s*\/\/.*/, ''));
  } catch {
    return refusal(
      'This looks like JSON, but it is cut short or has a typing mistake. Copy it again, or put one challenge on each line.',
    );
  }
  const challenges = collect(value, undefined, 0);
  if (challenges.length > 0) return { challenges, dropped: [], problem: null };
  return refusal('This JSON holds no challenges. Use a list of texts, or give each challenge a “name”.');
}

function collect(value: unknown, difficulty: Difficulty | undefined, depth: number): Challenge[] {
  if (typeof value === 'string') return [challengeOf(tidy(value), difficulty)];
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return [];
  if (Array.isArray(value)) return value.flatMap((item) => collect(item, difficulty, depth + 1));

  const fields: [string, unknown][] = Object.entries(value);
  const textUnder = (heading: RegExp): string | undefined =>
    fields.flatMap(([key, field]) => (heading.test(key) && typeof field === 'string' ? [field] : []))[0];
  const text = CHALLENGE_HEADINGS.map(textUnder).find(Boolean);
  const level = difficultyOf(textUnder(DIFFICULTY_HEADING)) ?? difficulty;

  // A goal's own lists are its tags. At the top, a name is the title of the list.
  if (text !== undefined && depth > 0 && !fields.some(([key, field]) => isListOfChallenges(key, field))) {
    return [challengeOf(tidy(text), level)];
  }
  const named = fields.filter(([key, field]) => isListOfChallenges(key, field));
  return (named.length > 0 ? named : fields).flatMap(([key, field]) =>
    typeof field === 'object' ? collect(field, difficultyOf(key) ?? level, depth + 1) : [],
  );
}

function isListOfChallenges(key: string, field: unknown): boolean {
  return Array.isArray(field) && (isChallengeHeading(key) || difficultyOf(key) !== undefined);
}
