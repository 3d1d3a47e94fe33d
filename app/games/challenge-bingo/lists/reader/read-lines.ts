import { DIFFICULTIES } from '#shared/games/challenge-bingo/challenges.ts';
import {
  DECORATION,
  insideQuotes,
  most,
  tidy,
  withoutBold,
  withoutBullet,
  withoutFormulaGuard,
  type Line,
} from './cells.ts';
import { anyOf, difficultyOf } from './keywords.ts';

/** A line, or a quoted spreadsheet cell that runs over several. */
const LINE = /^"(?:[^"]|""){1,500}"$|^.+$/gm;
const HEADING = /^#+ |:$/;

const completed = new Map<RegExp, RegExp>();

/** Fills in a pattern's LEVEL and UNRATED. That waits for its first use, by when the catalogue has arrived. */
function levelIn(pattern: RegExp): RegExp {
  const known = completed.get(pattern);
  if (known) return known;
  const source = pattern.source.replace('LEVEL', anyOf(DIFFICULTIES)).replace('UNRATED', anyOf(['unrated']));
  const whole = new RegExp(source, pattern.flags);
  completed.set(pattern, whole);
  return whole;
}

const TAB_BEFORE_LEVEL = /\t(?=(LEVEL)$)/gim;
const LEVEL_HEADING = /^(?:#+ )?(LEVEL)(?: challenges| squares| ones)?:?$/i;
const LEVEL_BESIDE = [
  /^(?<text>.+) [([](?<level>LEVEL|UNRATED)[)\]]$/i,
  /^(?<text>.+)(?:[,;:|]| [-–—]) ?(?<level>LEVEL)$/i,
  /^[([](?<level>LEVEL)[)\]] (?<text>.+)$/i,
  /^(?<level>LEVEL)(?::| [-–—]) (?<text>.+)$/i,
];

export function splitLines(text: string): string[] {
  // A tab before a difficulty would be lost among the spaces.
  const found = text.replace(levelIn(TAB_BEFORE_LEVEL), ', ').match(LINE) ?? [];
  const lines = found.map((line) => line.trim()).filter(Boolean);
  const areAllQuoted = lines.every((line) => insideQuotes(line) !== null);
  return lines.map((line) => {
    const inside = insideQuotes(line);
    // Quotation marks that a spreadsheet had no reason to add are part of the challenge.
    return tidy(inside !== null && (areAllQuoted || /[,;"\n]/.test(inside)) ? inside : line);
  });
}

/** One challenge to a line. Only its punctuation makes a line a heading, never its words. */
export function readLines(lines: readonly string[]): Line[] {
  const hasBullet = (line: string): boolean => withoutBullet(line) !== line;
  const firstBullet = most(lines, hasBullet) ? lines.findIndex(hasBullet) : -1;
  let section: string | undefined;

  return lines.map((line, index): Line => {
    const text = withoutBold(withoutBullet(line));
    if (hasBullet(line)) return text ? withLevel(text, section) : { text: line, leftOut: 'no-words' };
    if (DECORATION.test(text)) return { text, leftOut: 'no-words' };
    const isBoldAmongBullets = firstBullet >= 0 && text !== line;
    if (index < firstBullet || isBoldAmongBullets || HEADING.test(text)) {
      section = levelIn(LEVEL_HEADING).exec(text)?.[1];
      return { text, leftOut: 'heading' };
    }
    return withLevel(withoutFormulaGuard(text), section);
  });
}

export function withLevel(line: string, otherwise?: string): Line {
  const beside = LEVEL_BESIDE.map((pattern) => levelIn(pattern).exec(line)).find(Boolean)?.groups;
  return beside?.text
    ? { text: beside.text.trim(), level: difficultyOf(beside.level) }
    : { text: line, level: otherwise };
}
