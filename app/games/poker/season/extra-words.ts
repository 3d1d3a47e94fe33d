import { list } from '#app/lib/text/formats.ts';
import type { ChipValue } from '#shared/games/poker/bank/money.ts';
import type { Extra } from '#shared/games/poker/bank/night.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import { amountOf, inUnit } from '../forms/amounts.ts';

export function describeExtra(
  extra: Extra,
  value: ChipValue | null,
  nameOf: (id: PlayerId) => string,
): string {
  if (extra.type === 'cost') {
    const sharers = list(extra.shares.map(({ playerId }) => nameOf(playerId)));
    return `${nameOf(extra.paidBy)} paid ${inUnit(extra.money, value)} for ${extra.what}, shared by ${sharers}`;
  }
  const [from, to, amount] = [nameOf(extra.from), nameOf(extra.to), amountOf(extra, value)];
  return extra.type === 'carried-in'
    ? `From an earlier night: ${from} owed ${to} ${amount}`
    : `Moved to a later night: ${from} owed ${to} ${amount}`;
}
