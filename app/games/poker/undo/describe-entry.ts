import type { LedgerEntry } from '#shared/games/poker/bank/records.ts';
import { chips, type PokerRoom } from '../live.ts';

/** "Sam’s rebuy of 500" */
export function describeEntry(live: PokerRoom, entry: LedgerEntry): string {
  const to = 'to' in entry ? ` to ${live.nameOf(entry.to)}` : '';
  return `${live.nameOf(entry.playerId)}’s ${entry.type} of ${chips(entry.chips)}${to}`;
}
