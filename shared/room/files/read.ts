import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { DecodeUTF8, Gunzip, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { FILE_LIMITS, FILE_TOO_LARGE } from '../../protocol/file-limits.ts';
import { Refusal, refuse } from '../../protocol/refusal.ts';
import { fact } from '../../text/fact.ts';
import { checksumLine, FILE_FORMAT, heading } from './format.ts';

/** Deflate can swell a thousandfold, so the file is opened a little at a time. */
const BYTES_PER_PUSH = 4096;

export function tooLarge(): never {
  throw new Refusal(FILE_TOO_LARGE);
}

export function altered(): never {
  refuse('FILE_ALTERED', fact('room.fileAltered'));
}

function damaged(): never {
  refuse('FILE_DAMAGED', fact('room.fileDamaged'));
}

function notOurs(): never {
  refuse('NOT_A_SAVED_GAME', fact('room.notASavedGame'));
}

function* linesIn(file: Uint8Array): Generator<string> {
  if (file.length > FILE_LIMITS.bytes) tooLarge();
  if (file[0] !== 0x1f || file[1] !== 0x8b) notOurs();
  let [text, size] = ['', 0];
  const decoder = new DecodeUTF8((more) => (text += more));
  const gunzip = new Gunzip((bytes, isLast) => {
    size += bytes.length;
    decoder.push(bytes, isLast);
  });
  for (let at = 0; at < file.length; at += BYTES_PER_PUSH) {
    try {
      gunzip.push(file.subarray(at, at + BYTES_PER_PUSH), at + BYTES_PER_PUSH >= file.length);
    } catch {
      damaged();
    }
    const lines = text.split('\n');
    text = lines.pop() ?? '';
    if (size > FILE_LIMITS.unpackedBytes || text.length > FILE_LIMITS.lineCharacters) tooLarge();
    yield* lines;
  }
}

function parsed(line: string, orElse: () => never): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return orElse();
  }
}

/** The room, and then each entry. What has been given is sound only if this runs to its end. */
export function* valuesIn(file: Uint8Array): Generator<unknown> {
  const hash = sha256.create();
  let isFirst = true;
  let isSealed = false;
  for (const line of linesIn(file)) {
    if (isSealed) altered();
    if (line.startsWith('{"sha256":')) {
      isSealed = line === checksumLine(bytesToHex(hash.digest())) || altered();
      continue;
    }
    hash.update(strToU8(`${line}\n`));
    if (isFirst) {
      const { tableside } = z.safeParse(heading, parsed(line, notOurs)).data ?? notOurs();
      if (tableside > FILE_FORMAT) refuse('FILE_TOO_NEW', fact('room.fileTooNew'));
    } else yield parsed(line, damaged);
    isFirst = false;
  }
  if (!isSealed) (isFirst ? notOurs : damaged)();
}
