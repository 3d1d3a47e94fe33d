import { en } from 'zod/locales';
import * as z from 'zod/mini';

z.config(en());

const chips = z.int().check(z.gte(0));
const some = z.int().check(z.gte(1));

const hand = z.object({
  id: z.optional(z.union([z.string(), z.number()])),
  smallBlind: some,
  bigBlind: some,
  ante: chips,
  bigBlindAnte: chips,
  stacks: z.array(some).check(z.minLength(2), z.maxLength(10)),
  actions: z.array(
    z.object({
      player: chips,
      street: z.enum(['preflop', 'flop', 'turn', 'river']),
      action: z.enum(['fold', 'check', 'call', 'bet', 'raise']),
      to: z.nullish(some),
      toCall: chips,
      minTo: z.nullable(some),
      maxTo: z.nullable(some),
    }),
  ),
  pots: z.array(z.object({ amount: chips, eligible: z.array(chips) })),
  ranking: z.array(z.array(chips)),
  finalStacks: z.array(chips),
});

export class Malformed extends Error {}

function readHand(line, where) {
  try {
    return { where, ...z.parse(hand, JSON.parse(line)) };
  } catch (error) {
    const issue = error.issues?.[0];
    const fault = issue ? `${issue.path.join('.') || 'hand'}: ${issue.message}` : 'not JSON';
    throw new Malformed(`${where}: ${fault}`, { cause: error });
  }
}

/** One hand a line. Each gets `where`, its file and line. */
export function readHands(text, file) {
  const hands = text
    .split('\n')
    .flatMap((line, index) => (line.trim() ? [readHand(line.trim(), `${file}:${index + 1}`)] : []));
  if (hands.length === 0) throw new Malformed(`${file}: no hands`);
  return hands;
}
