import { sumOf } from '#shared/games/poker/sums.ts';

export interface Denomination {
  /** In chips. */
  value: number;
  /** How many the case holds. */
  count: number;
}

/** Enough of a colour to post blinds with, and few enough to stack. */
const HANDY_PILE = 10;
const TALLEST_PILE = 100;
/** An odd set could be searched for a very long time, to no end. */
const MOST_TRIES = 20_000;

/**
 * How many of each denomination make up a buy-in exactly, if the case is to serve that many players alike.
 * Null if it cannot.
 */
export function handOut(set: readonly Denomination[], amount: number, players: number): number[] | null {
  const piles = set
    .map(({ value, count }, index) => ({ index, value, most: Math.floor(count / players) }))
    .sort((a, b) => a.value - b.value);
  const counts = set.map(() => 0);
  const tried = new Set<string>();

  function fill([pile, ...larger]: typeof piles, left: number): boolean {
    if (!pile) return left === 0;
    const key = `${pile.index} ${left}`;
    if (tried.has(key) || tried.size > MOST_TRIES) return false;
    tried.add(key);
    const rest = sumOf(larger, ({ value, most }) => value * most);
    const least = Math.max(0, Math.ceil((left - rest) / pile.value));
    const most = Math.min(pile.most, Math.floor(left / pile.value), least + TALLEST_PILE);
    return Array.from({ length: Math.max(0, most - least + 1) }, (_, extra) => least + extra)
      .sort((a, b) => Math.abs(a - HANDY_PILE) - Math.abs(b - HANDY_PILE))
      .some((count) => {
        counts[pile.index] = count;
        return fill(larger, left - count * pile.value);
      });
  }

  return fill(piles, amount) ? counts : null;
}
