export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

export function sum(amounts: readonly number[]): number {
  return sumOf(amounts, (amount) => amount);
}

/** Whole shares that add up to `total`. What is left over goes to the largest fractions, then to the first. */
export function apportion(total: number, weights: readonly number[]): number[] {
  if (total === 0) return weights.map(() => 0);
  const whole = BigInt(sum(weights));
  const shares = weights.map((weight) => {
    const exact = BigInt(total) * BigInt(weight);
    return { amount: Number(exact / whole), fraction: Number(exact % whole) };
  });
  const leftOver = total - sumOf(shares, ({ amount }) => amount);
  for (const share of shares.toSorted((a, b) => b.fraction - a.fraction).slice(0, leftOver))
    share.amount += 1;
  return shares.map(({ amount }) => amount);
}

/** Odd chips go one each to the first. */
export function evenShares(total: number, count: number): number[] {
  return apportion(total, Array<number>(count).fill(1));
}
