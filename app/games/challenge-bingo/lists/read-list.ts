import { LIST_LIMITS, type Challenge } from '#shared/games/challenge-bingo/challenges.ts';
import { tidy } from './cells.ts';
import { findTable } from './find-table.ts';
import { LOOKS_LIKE_JSON, readJson } from './read-json.ts';
import { readLines } from './read-lines.ts';
import { readTable } from './read-table.ts';
import { droppedNote, excerpt, refusal, type ListReading } from './reading.ts';
import { whyUnreadable, WRONG_LETTERS, MISREAD_AS_WESTERN } from './unreadable.ts';

export type { ListReading };

/** Several times the longest list allowed. Check a file against it before loading the file. */
export const LARGEST_FILE_BYTES = 1_000_000;

const { fewest, most, longestText } = LIST_LIMITS;
const NOTES_AT_MOST = 8;
const TOO_LARGE = `This is over 1 MB, too large for a list. Keep just the challenges, ${most} at most.`;

export function readListFile(bytes: Uint8Array): ListReading {
  if (bytes.length > LARGEST_FILE_BYTES) return refusal(TOO_LARGE);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Excel on Windows means by "CSV".
    text = new TextDecoder('windows-1252').decode(bytes);
    if (MISREAD_AS_WESTERN.test(text)) return refusal(whyUnreadable(text) ?? WRONG_LETTERS);
  }
  return readList(text);
}

export function readList(text: string): ListReading {
  if (text.length > LARGEST_FILE_BYTES) return refusal(TOO_LARGE);
  const unreadable = whyUnreadable(text);
  if (unreadable) return refusal(unreadable);

  const reading = readAnyLayout(text.replace(/^\ufeff/, '').replace(/\r\n?|[\u2028\u2029]/g, '\n'));
  return reading.problem ? reading : keepUsable(reading);
}

function readAnyLayout(text: string): ListReading {
  // A list copied from a chat or a Markdown page may come in a code fence, with talk around it.
  const [before = '', fenced, after, ...others] = text.split(/^```\w*$/m);
  if (fenced !== undefined && after !== undefined && others.length === 0) {
    const reading = readAnyLayout(fenced);
    const around = [before, after].map(tidy).filter(Boolean);
    return { ...reading, dropped: [...around.map((talk) => droppedNote('text', talk)), ...reading.dropped] };
  }
  if (LOOKS_LIKE_JSON.test(text)) return readJson(text);
  // Excel's own hint of the separator, which findTable works out anyway.
  const table = findTable(text.replace(/^sep=.\n/i, ''));
  return table ? readTable(table) : readLines(text);
}

function keepUsable(reading: ListReading): ListReading {
  const notes = new Set(reading.dropped);
  const kept = new Map<string, Challenge>();
  let repeats = 0;
  for (const challenge of reading.challenges.filter(({ text }) => text !== '')) {
    const key = challenge.text.normalize().toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
    if (challenge.text.length > longestText) {
      notes.add(`${excerpt(challenge.text)} was dropped: it is over ${longestText} characters.`);
    } else if (kept.has(key)) {
      repeats += 1;
    } else {
      kept.set(key, challenge);
    }
  }

  const dropped = [...notes].slice(0, NOTES_AT_MOST);
  if (notes.size > NOTES_AT_MOST) dropped.push(`And ${notes.size - NOTES_AT_MOST} more like these.`);
  if (repeats > 0) dropped.push(repeats === 1 ? '1 repeat was dropped.' : `${repeats} repeats were dropped.`);
  return { challenges: [...kept.values()], dropped, problem: countProblem(kept.size) };
}

function countProblem(count: number): string | null {
  if (count === 0) return `No challenges were found. A list needs ${fewest}, one on each line.`;
  const has = `This list has ${count} ${count === 1 ? 'challenge' : 'challenges'}`;
  if (count < fewest) return `${has} and needs ${fewest}. Add ${fewest - count} more, one on each line.`;
  if (count > most) return `${has} and the most is ${most}. Take out ${count - most}.`;
  return null;
}
