import { FORMULA } from '#app/lib/csv.ts';
import { DIFFICULTIES, type Difficulty } from '#shared/games/challenge-bingo/challenges.ts';

/** What people call the column of challenges, likeliest first. */
export const CHALLENGE_HEADINGS = 'challenge square task prompt goal item text name description'
  .split(' ')
  .map((word) => new RegExp(`^(bingo )?${word}s?( text| name)?$`, 'i'));

export const DIFFICULTY_HEADING = /^(difficulty|difficulty level|level|tier)$/i;

export function isChallengeHeading(text: string): boolean {
  return CHALLENGE_HEADINGS.some((heading) => heading.test(text));
}

export function difficultyOf(text = ''): Difficulty | undefined {
  const word = text.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '');
  return DIFFICULTIES.find((difficulty) => difficulty === word);
}

/** One line with single spaces. */
export function tidy(text: string): string {
  return text.replace(/[\s\u200b]+/g, ' ').trim();
}

const BULLET = /^(?:[•◦▪●○■□‣⁃·☐☑☒✓✔\uf0b7] ?|[-*+–—](?: \[[ x]?\])?(?: |$)|\[[ x]?\] |-(?=\p{L}))/iu;
const NUMBER = /^\(?\d{1,3}[.)](?: |$|(?=\p{L}))/u;

/** Takes off one bullet, tick box or number. "3 caravans", "1.5 miles" and "-5 °C" have none. */
export function withoutBullet(text: string): string {
  return text.replace(BULLET.test(text) ? BULLET : NUMBER, '');
}

export function withoutFormulaGuard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** What is inside a cell that a spreadsheet put in quotation marks, or null for any other text. */
export function insideQuotes(text: string): string | null {
  const inside = /^"([^]*)"$/.exec(text)?.[1];
  return inside === undefined || inside.replaceAll('""', '').includes('"')
    ? null
    : inside.replaceAll('""', '"');
}

/** Whether more than half of the items pass. */
export function most<Item>(items: readonly Item[], passes: (item: Item) => unknown): boolean {
  return items.filter(passes).length * 2 > items.length;
}
