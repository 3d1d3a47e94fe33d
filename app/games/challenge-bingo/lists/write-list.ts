import { toCsv } from '#app/lib/csv.ts';
import type { Challenge } from '#shared/games/challenge-bingo/challenges.ts';
import { readChallenge } from './read-lines.ts';
import { readList } from './read-list.ts';

/** One challenge to a line, such as "A rainbow (hard)". */
export function listAsText(challenges: readonly Challenge[]): string {
  const lines = challenges.map(lineOf);
  const plain = lines.join('\n');
  const readsBack = readList(plain).challenges.map(lineOf).join('\n') === plain;
  // Behind a bullet, nothing is taken for a title, a number or a column.
  return readsBack ? plain : lines.map((line) => `• ${line}`).join('\n');
}

function lineOf({ text, difficulty }: Challenge): string {
  if (difficulty) return `${text} (${difficulty})`;
  return readChallenge(text).text === text ? text : `${text} (unrated)`;
}

export function listAsCsv(challenges: readonly Challenge[]): string {
  const rows = challenges.map(({ text, difficulty }) => [text, difficulty ?? '']);
  return toCsv([['challenge', 'difficulty'], ...rows]);
}
