import * as z from 'zod/mini';
import { label, playerId, wholeNumber } from '../../../protocol/frames.ts';
import { refuse, Refusal } from '../../../protocol/refusal.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import { POKER_LIMITS } from '../limits.ts';
import { potTitle, shareName } from '../variants/names.ts';
import type { Share } from '../variants/variants.ts';
import {
  awardPot,
  awardProblem,
  divide,
  isSameBoard,
  type Award,
  type Pot,
  type PotWinners,
} from './showdown.ts';

const { seats, runs, boards } = POKER_LIMITS;
const HALVES = ['high', 'low'] as const;
const onePerSeat = z.maxLength(seats);
const share = z.object({
  run: z.optional(wholeNumber(1, runs)),
  board: z.optional(wholeNumber(1, boards)),
  half: z.optional(z.enum(HALVES)),
});
const winnersOfPot = z.object({
  potId: label,
  share: z.optional(share),
  winnerPlayerIds: z.array(playerId).check(onePerSeat),
  amounts: z.optional(z.array(z.number()).check(onePerSeat)),
});
export const potWinners = z.array(winnersOfPot).check(z.maxLength(seats * runs * boards * HALVES.length));

/** A pot's entries in the order of its shares. Each share is named once, though a low may be left out. */
function inShareOrder(shares: Share[], named: PotWinners[]): PotWinners[] {
  if (named.length === 1 && !named[0]?.share) return named;
  const ordered = shares.flatMap((share) => {
    const entry = named.find((one) => isSameBoard(one.share, share) && one.share?.half === share.half);
    return entry ?? (share.half === 'low' ? [] : refuse('INVALID_WINNERS', fact('poker.nameEachPot')));
  });
  return ordered.length === named.length ? ordered : refuse('INVALID_WINNERS', fact('poker.nameEachPot'));
}

/** What the dealer's choices come to, or a refusal. */
export function awardsFor(pots: Pot[], shares: Share[], choices: PotWinners[]): Award[] {
  if (choices.some(({ potId }) => pots.every(({ id }) => id !== potId))) {
    refuse('INVALID_WINNERS', fact('poker.nameEachPot'));
  }
  return pots.flatMap((pot) => {
    const named = inShareOrder(
      shares,
      choices.filter(({ potId }) => potId === pot.id),
    );
    const parts = divide(
      pot.amount,
      named.map(({ share }) => share),
    );
    return named.map(({ share, winnerPlayerIds, amounts }, index) => {
      const part = { ...pot, amount: parts[index] ?? 0 };
      const problem = awardProblem(part, winnerPlayerIds, amounts);
      if (problem) throw new Refusal(problem);
      return { ...awardPot(part, winnerPlayerIds, amounts), ...(share && shares.length > 1 && { share }) };
    });
  });
}

export function awardFact(
  { potId, share, amount, winnerPlayerIds, amounts, why }: Award,
  potCount: number,
): Fact {
  const whole = potTitle(potId, potCount);
  const pot = share ? fact('poker.shareOf', whole, shareName(share)) : whole;
  const [winner = '', ...others] = winnerPlayerIds;
  if (others.length === 0) return fact('poker.wins', winner, pot, amount);
  const parts = winnerPlayerIds.map((id, index) => fact('poker.getsPart', id, amounts[index] ?? 0));
  return fact(why === 'agreed' ? 'poker.agreedSplit' : 'poker.tie', pot, fact('poker.parts', parts));
}
