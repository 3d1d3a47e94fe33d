import type { PlayerId } from '../../../protocol/view.ts';
import type { Placing } from '../bank/night.ts';
import { apportion, evenShares, sum } from '../sums.ts';

/** First place first. The money is shared out by itself, so that it adds up to the pool exactly. */
export interface Prizes {
  chips: number[];
  money: number[] | null;
}

/** One player's part of a chop, in the unit of the prizes it was worked out from. */
interface Share {
  playerId: PlayerId;
  amount: number;
}

/** Percentages, first place first. */
export function defaultPayouts(entrants: number): number[] {
  if (entrants <= 3) return [100];
  if (entrants <= 6) return [65, 35];
  return entrants <= 10 ? [50, 30, 20] : [40, 30, 20, 10];
}

/** The prize for each paid place. With more paid places than entrants, the places there are share it all. */
export function prizesFor(pool: number, payouts: readonly number[] | null, entrants: number): number[] {
  return apportion(pool, (payouts ?? defaultPayouts(entrants)).slice(0, Math.max(1, entrants)));
}

/** `order` is best first, starting at `firstPlace`. Players who tie share the prizes of the places they cover. */
export function placingsOf(order: readonly PlayerId[][], prizes: Prizes, firstPlace: number): Placing[] {
  const placings: Placing[] = [];
  for (const tied of order) {
    const place = firstPlace + placings.length;
    const shared = (amounts: number[]): number[] =>
      evenShares(sum(amounts.slice(place - 1, place - 1 + tied.length)), tied.length);
    const chips = shared(prizes.chips);
    const money = prizes.money && shared(prizes.money);
    for (const [index, playerId] of tied.entries()) {
      placings.push({ playerId, place, prize: chips[index] ?? 0, money: money?.[index] ?? null });
    }
  }
  return placings;
}

/** Shares of `total` by weight. What a share would have above `most` goes to the others. */
function apportionUpTo(most: number, total: number, weights: readonly number[]): number[] {
  const shares = apportion(total, weights);
  const over = shares.findIndex((share) => share > most);
  if (over < 0) return shares;
  return apportionUpTo(most, total - most, weights.toSpliced(over, 1)).toSpliced(over, 0, most);
}

/**
 * A chop to start from. By chips, each takes the lowest prize left and the rest follows the stacks,
 * but nobody gets more than winning would pay.
 */
export function proposeChop(
  players: readonly { id: PlayerId; stack: number }[],
  prizes: readonly number[],
  how: 'evenly' | 'by-chips',
): Share[] {
  const left = players.map((_, index) => prizes[index] ?? 0);
  const assured = Math.min(...left);
  const weights = players.map(({ stack }) => (how === 'evenly' ? 1 : stack));
  const extras = apportionUpTo(Math.max(...left) - assured, sum(left) - assured * players.length, weights);
  return players.map(({ id }, index) => ({ playerId: id, amount: assured + (extras[index] ?? 0) }));
}
