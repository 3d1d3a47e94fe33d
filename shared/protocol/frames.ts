/* eslint-disable text/facts -- Only a program can send a malformed frame, so these stay in English. */
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { refuse } from './refusal.ts';

z.config(en());

export const nothing = z.object({});
export const playerId = z.string().check(z.regex(/^p\d{1,4}$/, 'Not a player id'));
export const eventId = z.string().check(z.regex(/^\d{1,9}$/, 'Not an event id'));
/** A first, cheap bound. `nameProblem` has the rule that players see. */
export const typedName = z.string().check(z.maxLength(1000));

export function wholeNumber(least: number, most: number): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(least), z.lte(most));
}

export const label = z.string().check(z.minLength(1), z.maxLength(64));
export const session = z.string().check(z.minLength(22), z.maxLength(128));

export const joinRoom = z.object({
  roomId: label,
  session,
  protocol: z.optional(z.int()),
  patches: z.optional(z.boolean()),
  /** In a crowd, the first `room_state` may pack its people. */
  packed: z.optional(z.boolean()),
  heartbeat: z.optional(z.boolean()),
  display: z.optional(z.boolean()),
  hidden: z.optional(z.boolean()),
  /** Asks for this player's seat from outside a locked room. An empty name stops asking. */
  claimName: z.optional(typedName),
  /** The latest that this device has heard from the room, which checks that it still has as much. */
  lastRevision: z.optional(z.int()),
  lastReceipt: z.optional(z.object({ stream: label, number: z.int(), eventId })),
  /** Either lets the socket into a locked room. */
  hostKey: z.optional(typedName),
  displayKey: z.optional(typedName),
});

export const setPresence = z.object({ hidden: z.boolean() });

export const getHistory = z.object({
  before: z.optional(eventId),
  /** Only entries that hold a record of this kind. */
  kind: z.optional(label),
  limit: z.optional(wholeNumber(1, LIMITS.historyPage)),
});

const clientFrame = z.object({
  type: label,
  payload: z.optional(z.unknown()),
  stream: z.optional(label),
  number: z.optional(z.int().check(z.gte(1))),
  requestId: z.optional(label),
  moment: z.optional(z.int()),
  as: z.optional(playerId),
});

export type JoinRoom = z.infer<typeof joinRoom>;
export type HistoryQuery = z.infer<typeof getHistory>;
export type ClientFrame = z.infer<typeof clientFrame>;

export function parseWith<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
  code = 'INVALID_PAYLOAD',
): z.output<Schema> {
  const result = z.safeParse(schema, value ?? {});
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  return refuse(code, `${issue?.path.join('.') || 'message'}: ${issue?.message ?? 'Invalid'}`);
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(depth - 1, child));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('INVALID_FRAME', 'That is not JSON.');
  }
}

export function parseFrame(text: unknown): ClientFrame {
  if (typeof text !== 'string') refuse('INVALID_FRAME', 'Send text, not binary.');
  if (text.length > LIMITS.frameCharacters) {
    refuse('FRAME_TOO_LARGE', `A frame holds at most ${LIMITS.frameCharacters} characters.`);
  }
  const json = parseJson(text);
  if (isDeeperThan(LIMITS.frameDepth, json)) {
    refuse('FRAME_TOO_DEEP', `A frame nests at most ${LIMITS.frameDepth} deep.`);
  }
  const frame = parseWith(clientFrame, json, 'INVALID_FRAME');
  if ((frame.stream === undefined) !== (frame.number === undefined)) {
    refuse('INVALID_FRAME', 'Send stream and number together.');
  }
  return frame;
}
