import { toCsv } from '#app/lib/csv.ts';
import type { Challenge, ChallengeList } from '#shared/games/challenge-bingo/challenges.ts';
import { freeCentreLine, keyword } from './reader/keywords.ts';
import { contentOf, previewOf } from './reader/preview.ts';
import { withLevel } from './reader/read-lines.ts';
import { readList } from './reader/read-list.ts';

type Content = Omit<ChallengeList, 'title'>;

function linesOf({ challenges, hasFreeCentre }: Content): Challenge[] {
  return hasFreeCentre ? [...challenges, { text: freeCentreLine() }] : challenges;
}

/** One challenge to a line, such as "A rainbow (hard)". */
export function listAsText(list: Content): string {
  const lines = linesOf(list).map(lineOf);
  const plain = lines.join('\n');
  const readBack = linesOf(contentOf(previewOf(readList(plain).lines)));
  // Behind a bullet, nothing is taken for a heading, a number or a column.
  return readBack.map(lineOf).join('\n') === plain ? plain : lines.map((line) => `• ${line}`).join('\n');
}

function lineOf({ text, difficulty }: Challenge): string {
  if (difficulty) return `${text} (${keyword(difficulty)})`;
  return withLevel(text).text === text ? text : `${text} (${keyword('unrated')})`;
}

export function listAsCsv(list: Content): string {
  const rows = linesOf(list).map(({ text, difficulty }) => [text, difficulty ? keyword(difficulty) : '']);
  return toCsv([[keyword('challenge'), keyword('difficulty')], ...rows]);
}
