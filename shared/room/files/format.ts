// A saved room is gzipped lines of JSON: a heading, the room, each entry of its history, and a checksum.
import * as z from 'zod/mini';
import { label, playerId, typedName } from '../../protocol/frames.ts';

export const FILE_FORMAT = 1;

export const heading = z.object({ tableside: z.int() });

/** Nothing here says which device anyone was on. */
export const savedRoom = z.object({
  revision: z.int(),
  played: z.boolean(),
  ownerId: playerId,
  people: z.array(
    z.object({
      name: typedName,
      gone: z.nullable(z.enum(['left', 'removed'])),
      isRegular: z.boolean(),
      hadPhone: z.boolean(),
    }),
  ),
  game: label,
  games: z.record(label, z.object({ format: z.int().check(z.gte(1)), state: z.unknown() })),
  /** The game was set aside, as at a switch, so that the file holds nobody's secrets. */
  isSuspended: z.boolean(),
});

export const savedEntry = z.object({
  at: z.int(),
  game: label,
  lines: z.optional(z.array(z.union([z.string(), z.looseObject({ key: z.string() })]))),
  records: z.optional(z.array(z.object({ kind: label, data: z.unknown() }))),
  undone: z.optional(z.literal(true)),
});

export type SavedRoom = z.infer<typeof savedRoom>;

export function checksumLine(digest: string): string {
  return JSON.stringify({ sha256: digest });
}
