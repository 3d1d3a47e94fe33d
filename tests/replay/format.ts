import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { LIMITS, VARIANTS } from '#shared/games/poker/variants/variants.ts';

z.config(en());

const chips = z.int().check(z.gte(0));
const some = z.int().check(z.gte(1));

const ranking = z.array(z.array(chips));
const decision = {
  player: chips,
  action: z.enum(['fold', 'check', 'call', 'bet', 'raise', 'bring-in']),
  to: z.nullish(some),
  toCall: chips,
  minTo: z.nullable(some),
  maxTo: z.nullable(some),
};
const table = {
  id: z.optional(z.union([z.string(), z.number()])),
  ante: chips,
  bigBlindAnte: chips,
  stacks: z.array(some).check(z.minLength(2), z.maxLength(10)),
  pots: z.array(z.object({ amount: chips, eligible: z.array(chips) })),
  finalStacks: z.array(chips),
};

const holdemHand = z.object({
  ...table,
  smallBlind: some,
  bigBlind: some,
  actions: z.array(z.object({ ...decision, street: z.enum(VARIANTS.get('holdem').streets) })),
  ranking,
});

const variantHand = z.object({
  ...table,
  variant: z.enum([...VARIANTS].filter(([, { streets }]) => streets.length > 0).map(([id]) => id)),
  limit: z.enum(LIMITS),
  boards: some,
  bombPot: z.boolean(),
  smallBlind: chips,
  bigBlind: chips,
  bringIn: chips,
  smallBet: some,
  bigBet: some,
  cap: z.nullable(some),
  actions: z.array(z.object({ ...decision, round: chips })),
  rankings: z.array(ranking),
});

export class Malformed extends Error {}

function readHand(line, where) {
  try {
    const hand = JSON.parse(line);
    return { where, ...z.parse(hand?.variant === undefined ? holdemHand : variantHand, hand) };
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
