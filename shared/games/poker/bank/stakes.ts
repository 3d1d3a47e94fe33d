import type { Currency } from '../../../currency.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import { isMoney, type ChipValue } from './money.ts';

/** The currency that a table's stacks and bets are shown in. A tournament's are always chips. */
export function stakesUnit(value: ChipValue | null, isTournament: boolean): Currency | null {
  return isMoney(value) && !isTournament ? value : null;
}

/** The fact keeps its currency, so a line of the log reads the same whatever is played for later. */
export function inStakes(unit: Currency | null, told: Fact): Fact {
  return unit ? fact('poker.inMoney', unit.currency, unit.decimals, told) : told;
}
