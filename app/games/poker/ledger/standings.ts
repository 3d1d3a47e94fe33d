import { toMoney } from '#shared/games/poker/bank/money.ts';
import type { LedgerLine, Night, Placing } from '#shared/games/poker/bank/night.ts';
import { entryFees } from '#shared/games/poker/bank/reckon.ts';

/** Its figures are in the night's unit: money where it has a chip value, and otherwise chips. */
export interface Standing {
  line: LedgerLine;
  placing: Placing | undefined;
  net: number;
  paidIn: number;
  /** What a correction took beyond all they had. It is owed on top of `paidIn`. */
  shortfall: number;
  takenOut: number;
  /** Chips, whatever the unit. */
  stack: number;
}

/** Best first. A tournament goes by place, with those still in ahead of `placings` by their stacks. */
export function standingsOf(night: Night, placings = night.results ?? []): Standing[] {
  const { ledger, chipValue, startingStack } = night;
  const inUnit = (chips: number): number => (chipValue ? toMoney(chips, chipValue) : chips);
  const fees = chipValue && startingStack ? entryFees(night, chipValue) : [];
  const standings = ledger.map((line, index): Standing => {
    const placing = placings.find(({ playerId }) => playerId === line.playerId);
    const net = line.money ?? line.net;
    const paidIn = fees[index] ?? inUnit(line.boughtIn);
    const stack = line.net + line.boughtIn - line.cashedOut;
    // With nothing left on the table, in and out differ by the net to the last cent.
    const cashedOut = stack === 0 && line.cashedOut > 0 ? paidIn + net : inUnit(line.cashedOut);
    const takenOut = startingStack ? (placing?.money ?? placing?.prize ?? 0) : cashedOut;
    const shortfall = line.shortfall ? paidIn - inUnit(line.boughtIn - line.shortfall) : 0;
    return { line, placing, net, paidIn: paidIn - shortfall, shortfall, takenOut, stack };
  });
  return standings.sort(
    (a, b) =>
      (a.placing?.place ?? 0) - (b.placing?.place ?? 0) ||
      (startingStack ? b.stack - a.stack : 0) ||
      b.net - a.net,
  );
}
