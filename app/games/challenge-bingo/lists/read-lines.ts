import type { Challenge, Difficulty } from '#shared/games/challenge-bingo/challenges.ts';
import {
  difficultyOf,
  insideQuotes,
  isChallengeHeading,
  most,
  tidy,
  withoutBullet,
  withoutFormulaGuard,
} from './cells.ts';
import { challengeOf, droppedNote, type ListReading } from './reading.ts';

interface Line {
  text: string;
  bulleted: boolean;
  blankAfter: boolean;
}

/** A line, or a quoted spreadsheet cell that runs over several. */
const LINE = /^"(?:[^"]|""){1,500}"$|^.*$/gm;
/** Rules, code fences and the separators of an empty row. */
const DECORATION = /^[-–—=_*#~`,;|" ]*$/;
const HEADING = /^(?:#+ (.+)|(.+):|\*\*(.+)\*\*)$/;
const DIFFICULTY_SECTION = /^(easy|medium|hard)(?: challenges| squares| ones)?:?$/i;
const DIFFICULTY_BESIDE = [
  /^(?<text>.+) [([](?<level>easy|medium|hard|unrated)[)\]]$/i,
  /^(?<text>.+)(?:[,;:|]| [-–—]) ?(?<level>easy|medium|hard)$/i,
  /^[([](?<level>easy|medium|hard)[)\]] (?<text>.+)$/i,
  /^(?<level>easy|medium|hard)(?::| [-–—]) (?<text>.+)$/i,
];

/** Reads one challenge to a line, as typed or pasted from notes. */
export function readLines(text: string): ListReading {
  const lines = splitLines(text);
  const titleCount = countTitles(lines);
  const challenges: Challenge[] = [];
  const dropped: string[] = [];
  let section: Difficulty | undefined;

  lines.forEach((line, index) => {
    const heading = line.bulleted ? undefined : headingOf(line.text);
    const level = line.bulleted ? undefined : DIFFICULTY_SECTION.exec(heading ?? line.text)?.[1];
    if (level) {
      section = difficultyOf(level);
    } else if (heading !== undefined || index < titleCount) {
      section = undefined;
      dropped.push(droppedNote(index === 0 ? 'title' : 'heading', heading ?? line.text));
    } else {
      challenges.push(readChallenge(line.text, section));
    }
  });
  return { challenges, dropped, problem: null };
}

export function readChallenge(line: string, otherwise?: Difficulty): Challenge {
  const beside = DIFFICULTY_BESIDE.map((pattern) => pattern.exec(line)).find(Boolean)?.groups;
  return beside?.text
    ? challengeOf(beside.text.trim(), difficultyOf(beside.level))
    : challengeOf(line, otherwise);
}

function headingOf(text: string): string | undefined {
  return HEADING.exec(text)?.slice(1).find(Boolean);
}

function splitLines(text: string): Line[] {
  // A tab before a difficulty would be lost among the spaces.
  const all = (text.replace(/\t(?=(easy|medium|hard)$)/gim, ', ').match(LINE) ?? []).map((line) =>
    line.trim(),
  );
  const allQuoted = all.every((line) => line === '' || insideQuotes(line) !== null);

  return all.flatMap((line, index) => {
    const inside = insideQuotes(line);
    // Quotation marks that a spreadsheet had no reason to add are part of the challenge.
    const cell = tidy(inside !== null && (allQuoted || /[,;"\n]/.test(inside)) ? inside : line);
    const bare = withoutBullet(cell);
    const bulleted = bare !== cell;
    if (bulleted ? bare === '' : DECORATION.test(cell)) return [];
    return [
      { text: bulleted ? bare : withoutFormulaGuard(cell), bulleted, blankAfter: all[index + 1] === '' },
    ];
  });
}

/** How many lines stand above the list: down to a "Challenge" header, the first bullet or the only gap. */
function countTitles(lines: readonly Line[]): number {
  const top = lines.slice(0, 5);
  const header = top.findIndex((line) => !line.bulleted && isChallengeHeading(line.text));
  if (header >= 0) return header + 1;
  if (most(lines, (line) => line.bulleted))
    return Math.max(
      0,
      top.findIndex((line) => line.bulleted),
    );

  const gap = lines.slice(0, -1).findLastIndex((line) => line.blankAfter);
  return gap < 2 && !top.some((line) => line.bulleted) ? gap + 1 : 0;
}
