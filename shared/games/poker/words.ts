import type { Words } from '../../text/wording.ts';
import { words as table } from './table/words.ts';
import { words as bank } from './bank/words.ts';
import { words as hand } from './hand/words.ts';
import { words as ledger } from './ledger/words.ts';
import { words as night } from './night/words.ts';
import { words as openPot } from './open-pot/words.ts';
import { words as season } from './season/words.ts';
import { words as seating } from './seating/words.ts';
import { words as tournament } from './tournament/words.ts';
import { words as variants } from './variants/words.ts';
import { words as prompts } from './views/words.ts';

const folders: Words[] = [
  table,
  bank,
  hand,
  ledger,
  night,
  openPot,
  season,
  seating,
  tournament,
  variants,
  prompts,
];

export const words: Words = (reader) =>
  Object.fromEntries(folders.flatMap((folder) => Object.entries(folder(reader))));
