import { FORMULA } from '#app/lib/csv.ts';
import { keyword } from './keywords.ts';

export type LeftOut =
  'header' | 'heading' | 'no-words' | 'other-column' | 'extra-cells' | 'repeat' | 'too-long' | 'by-hand';

/** A line or cell of the source. Every one reaches the preview, with the reason if it is left out. */
export interface Line {
  text: string;
  /** Its difficulty, as written. */
  level?: string | undefined;
  leftOut?: LeftOut | undefined;
}

/** What people call a column of challenges. "Goal" and "Name" are too often challenges themselves. */
const COLUMN_NAME =
  /^(bingo )?(challenge|square|task|prompt|event|item|text|content|suggestion|description)s?( text| name)?$/i;

export function namesColumn(heading: string): boolean {
  return COLUMN_NAME.test(heading) || heading.toLowerCase() === keyword('challenge').toLowerCase();
}

/** Rules, code fences and the separators of an empty row. */
export const DECORATION = /^(?:[-–—=_*#~,;|" ]*|```\w*)$/;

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

export function withoutBold(text: string): string {
  return text.replace(/\B\*\*([^*\s][^*]*)\*\*\B/g, '$1');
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
