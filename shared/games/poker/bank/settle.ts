import { POKER_LIMITS } from '../limits.ts';

/** Positive is owed to this person, and negative is owed by them. */
export interface Balance {
  id: string;
  amount: number;
}

export interface Transfer {
  from: string;
  to: string;
  amount: number;
}

/**
 * A group that sums to zero clears itself in one payment fewer than it has people, so the fewest payments
 * come from the most such groups. `most[set]` is how many a set of people can be split into.
 */
function mostGroups(balances: Balance[]): Balance[][] {
  const everyone = 2 ** balances.length - 1;
  const totals = new Float64Array(everyone + 1);
  const most = new Uint8Array(everyone + 1);
  const lastIn = new Uint8Array(everyone + 1);
  for (let set = 1; set <= everyone; set++) {
    let best = -1;
    let last = 0;
    for (let rest = set; rest > 0; rest &= rest - 1) {
      const person = rest & -rest;
      const groups = most[set ^ person] ?? 0;
      if (groups <= best) continue;
      best = groups;
      last = 31 - Math.clz32(person);
    }
    lastIn[set] = last;
    totals[set] = (totals[set ^ (1 << last)] ?? 0) + (balances[last]?.amount ?? 0);
    most[set] = best + (totals[set] === 0 ? 1 : 0);
  }

  const groups: Balance[][] = [];
  for (let set = everyone; set > 0;) {
    const last = lastIn[set] ?? 0;
    if (totals[set] === 0) groups.push([]);
    groups.at(-1)?.push(...balances.slice(last, last + 1));
    set ^= 1 << last;
  }
  return groups;
}

/** Two people who cancel out are always best settled together, which shortens the search for the rest. */
function zeroSumGroups(balances: Balance[]): Balance[][] {
  const pairs: Balance[][] = [];
  const rest: Balance[] = [];
  for (const balance of balances) {
    const opposite = rest.findIndex(({ amount }) => amount === -balance.amount);
    if (opposite < 0) rest.push(balance);
    else pairs.push([...rest.splice(opposite, 1), balance]);
  }
  return [...pairs, ...(rest.length <= POKER_LIMITS.peopleSettledExactly ? mostGroups(rest) : [rest])];
}

/** The biggest loser pays the biggest winner first. Nobody both pays and is paid. */
function clearGroup(group: Balance[]): Transfer[] {
  const open = group.map((balance) => ({ ...balance })).sort((a, b) => b.amount - a.amount);
  const transfers: Transfer[] = [];
  for (const debtor of open.toReversed()) {
    for (const creditor of open) {
      const amount = Math.min(-debtor.amount, creditor.amount);
      if (amount <= 0) continue;
      transfers.push({ from: debtor.id, to: creditor.id, amount });
      debtor.amount += amount;
      creditor.amount -= amount;
    }
  }
  return transfers;
}

/** The fewest payments that clear balances which sum to zero. */
export function fewestPayments(balances: readonly Balance[]): Transfer[] {
  return zeroSumGroups(balances.filter(({ amount }) => amount !== 0)).flatMap(clearGroup);
}

export function clears(transfers: readonly Transfer[], balances: readonly Balance[]): boolean {
  const open = new Map(balances.map(({ id, amount }) => [id, amount]));
  for (const { from, to, amount } of transfers) {
    open.set(from, (open.get(from) ?? 0) + amount);
    open.set(to, (open.get(to) ?? 0) - amount);
  }
  return [...open.values()].every((amount) => amount === 0);
}
