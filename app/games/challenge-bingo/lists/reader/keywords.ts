// The words that mean something in a list. They are written in this phone's language, and read in that or English.
import { DIFFICULTIES, isFreeCentre, type Difficulty } from '#shared/games/challenge-bingo/challenges.ts';

type Keyword = Difficulty | 'unrated' | 'challenge' | 'difficulty';

export function keyword(english: Keyword): string {
  // @wc-include
  // @wc-context: one lower-case word, typed in a list of challenges
  const words = {
    easy: 'easy',
    medium: 'medium',
    hard: 'hard',
    unrated: 'unrated',
    challenge: 'challenge',
    difficulty: 'difficulty',
  };
  return words[english];
}

export function freeCentreLine(): string {
  return 'Free';
}

export function isFreeLine(text: string): boolean {
  return isFreeCentre(text) || text.toLowerCase() === freeCentreLine().toLowerCase();
}

export function difficultyOf(text = ''): Difficulty | undefined {
  const word = text.slice(0, 20).normalize('NFKC').toLowerCase().replace(/\.$/, '');
  return DIFFICULTIES.find((difficulty) => [difficulty, keyword(difficulty).toLowerCase()].includes(word));
}

/** The source of a regular expression. */
export function anyOf(keywords: readonly Keyword[]): string {
  return keywords.flatMap((english) => [english, keyword(english).replace(/[^\p{L}]/gu, '.')]).join('|');
}
