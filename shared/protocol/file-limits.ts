import { fact } from '../text/fact.ts';
import type { Problem } from './refusal.ts';

/** Of a room saved as a file. */
export const FILE_LIMITS = { bytes: 16e6, unpackedBytes: 250e6, lineCharacters: 2e6 };

export const FILE_TOO_LARGE: Problem = {
  code: 'FILE_TOO_LARGE',
  reason: fact('room.fileTooLarge', FILE_LIMITS.bytes / 1e6),
};
