import { number, plural } from '#app/lib/text/formats.ts';
import { FEWEST_CHALLENGES, LIST_LIMITS, type Difficulty } from '#shared/games/challenge-bingo/challenges.ts';
import type { LeftOut } from '../reader/cells.ts';
import { SOURCE_LIMITS, type Unreadable } from '../reader/read-list.ts';

export function challengeCount(count: number): string {
  return plural(count, ['# challenge', '# challenges']);
}

export function boardsFilled(count: number): string {
  if (count >= 25) return 'Fills a 3×3, 4×4 or 5×5 board.';
  if (count === 24) return 'Fills a 3×3 or 4×4 board, or 5×5 with a free centre.';
  if (count >= 16) return 'Fills a 3×3 or 4×4 board.';
  return count >= 9 ? 'Fills a 3×3 board.' : 'Fills a 3×3 board with a free centre.';
}

export function countProblem(count: number): string | null {
  if (count < FEWEST_CHALLENGES)
    return `The smallest board needs ${number(FEWEST_CHALLENGES)}. Add ${number(FEWEST_CHALLENGES - count)} more.`;
  if (count > LIST_LIMITS.most)
    return `A list holds ${number(LIST_LIMITS.most)} at most. Leave out ${number(count - LIST_LIMITS.most)}.`;
  return null;
}

export function difficultyName(difficulty: Difficulty): string {
  return { easy: 'Easy', medium: 'Medium', hard: 'Hard' }[difficulty];
}

export function whyLeftOut(reason: LeftOut): string {
  return {
    header: 'Header',
    heading: 'Heading',
    'no-words': 'No words',
    'other-column': 'Not in the chosen column',
    'extra-cells': 'More cells than the header',
    repeat: 'Repeat',
    'too-long': `Over ${number(LIST_LIMITS.longestText)} characters`,
    'by-hand': 'Left out by you',
  }[reason];
}

export function whyRefused(reason: Unreadable): string {
  return {
    'too-large': `This is too large for a list: over 1 MB or ${number(SOURCE_LIMITS.lines)} lines. Copy just the challenges and paste them here.`,
    'old-encoding':
      'This was saved in an older encoding, so some letters cannot be read. Save it as “CSV UTF-8” or .xlsx, or copy the challenges from where you wrote them.',
    'not-text': 'This is not plain text or an .xlsx workbook. Copy the challenges and paste them here.',
    'not-xlsx':
      'This is not an .xlsx workbook, or it is damaged. Save it as .xlsx, or copy the challenges and paste them here.',
    'broken-json':
      'This looks like JSON, but it is cut short or has a typing mistake. Copy it again, or put one challenge on each line.',
  }[reason];
}
