import type { LedgerEntry } from '#shared/games/poker/night/records.ts';
import type { Reentry } from '#shared/games/poker/undo/reentries.ts';
import type { Reversal } from '#shared/games/poker/undo/reversed.ts';
import { chips, type PokerRoom } from '../live.ts';

/** "Sam’s rebuy of 500" */
function describeEntry(live: PokerRoom, entry: LedgerEntry): string {
  const [name, amount] = [live.nameOf(entry.playerId), chips(entry.chips)];
  switch (entry.type) {
    case 'prize':
      return `${name}’s prize`;
    case 'correction':
      return `${name}’s correction for hand ${entry.hand}`;
    case 'buy-in':
      return `${name}’s buy-in of ${amount}`;
    case 'rebuy':
      return `${name}’s rebuy of ${amount}`;
    case 'top-up':
      return `${name}’s top-up of ${amount}`;
    case 'cash-out':
      return `${name}’s cash-out of ${amount}`;
    case 'recount':
      return `${name}’s recount`;
    case 'difference':
      return `${name}’s share of the difference`;
    case 'forfeit':
      return `${name}’s forfeit of ${amount}`;
    case 'move':
      return `${name}’s move of ${amount} to ${live.nameOf(entry.to)}`;
    case 'payment':
    case 'untick':
      return `${name}’s payment of ${amount} to ${live.nameOf(entry.to)}`;
  }
}

/** One line for each thing that an undo takes back besides the step itself. */
export function describeReversal(live: PokerRoom, { results, hands, ledger }: Reversal): string[] {
  const whole =
    hands.length === 1 ? `All of hand ${hands[0]}` : `All of ${hands.length} hands, from hand ${hands[0]} on`;
  return [
    ...results.map((number) => `The result of hand ${number}`),
    ...(hands.length > 0 ? [whole] : []),
    ...ledger.map((entry) => describeEntry(live, entry)),
  ];
}

export function describeReentry(live: PokerRoom, { type, playerId, chips: amount }: Reentry): string {
  const name = live.nameOf(playerId);
  if (type === 'buy-in') return `${name} buys ${chips(amount)}`;
  return type === 'cash-out'
    ? `${name} cashes out ${chips(amount)}`
    : `${name} cashes out ${chips(amount)} and stands up`;
}
