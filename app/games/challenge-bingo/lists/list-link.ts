import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import {
  DIFFICULTIES,
  FEWEST_CHALLENGES,
  LIST_LIMITS,
  type Challenge,
  type ChallengeList,
} from '#shared/games/challenge-bingo/challenges.ts';
import { cleanText } from '#shared/protocol/names.ts';

export type DecodedList = { list: ChallengeList; problem?: never } | { list?: never; problem: string };

/** It comes last, because chat apps leave a final "-" or "_" out of a link. */
const FORMAT = '1';
const FREE_CENTRE = 'f';
const { most, longestText, longestTitle } = LIST_LIMITS;
/** Above the longest list, at three bytes a character. */
const MOST_BYTES = 200_000;
const LONGEST_LINK = (MOST_BYTES * 4) / 3;
/** Little enough that one step cannot unpack to much more than a megabyte. */
const STEP_BYTES = 1024;

/** The list as letters, digits, "-" and "_". The same list always gives the same text. */
export function encodeList({ title, challenges, hasFreeCentre }: ChallengeList): string {
  const levels = challenges.map(({ difficulty }) => difficulty?.[0] ?? '-').join('');
  const lines = [title, levels + (hasFreeCentre ? FREE_CENTRE : ''), ...challenges.map(({ text }) => text)];
  const bytes = zlibSync(strToU8(lines.join('\n')), { level: 9 });
  return btoa(strFromU8(bytes, true)).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '') + FORMAT;
}

export function decodeList(encoded: string): DecodedList {
  const tooLarge = { problem: 'This link holds more than a list can. Ask for a shorter list.' };
  const damaged = { problem: 'This link is damaged or cut short. Ask for it to be sent again.' };
  if (encoded.length > LONGEST_LINK) return tooLarge;
  if (!encoded.endsWith(FORMAT)) return damaged;
  try {
    const packed = strToU8(atob(encoded.slice(0, -1).replace(/-/g, '+').replace(/_/g, '/')), true);
    const bytes = unpack(packed);
    if (!bytes) return tooLarge;
    const list = checksumOf(zlibSync(bytes, { level: 0 })) === checksumOf(packed) && listIn(strFromU8(bytes));
    return list ? { list } : damaged;
  } catch {
    return damaged;
  }
}

/** Gives up, with null, as soon as there is more than any list holds. */
function unpack(packed: Uint8Array): Uint8Array | null {
  let binary = '';
  const stream = new Unzlib((part) => (binary += strFromU8(part, true)));
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    if (binary.length > MOST_BYTES) return null;
  }
  return strToU8(binary, true);
}

/** fflate writes zlib's checksum but never checks it. */
function checksumOf(packed: Uint8Array): string {
  return packed.subarray(-4).join();
}

function listIn(content: string): ChallengeList | null {
  const [title = '', levels = '', ...lines] = content.split('\n');
  if (title.length > longestTitle || lines.length < FEWEST_CHALLENGES || lines.length > most) return null;
  if (lines.some((line) => line.length > longestText)) return null;
  const texts = lines.map(cleanText);
  if (texts.includes('') || new Set(texts).size < texts.length) return null;

  const challenges = texts.map((text, index): Challenge => {
    const difficulty = DIFFICULTIES.find((level) => level[0] === levels[index]);
    return difficulty ? { text, difficulty } : { text };
  });
  return { title: cleanText(title), challenges, hasFreeCentre: levels.endsWith(FREE_CENTRE) };
}
