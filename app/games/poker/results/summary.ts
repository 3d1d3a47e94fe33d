import type { NightRecord } from '#shared/games/poker/bank/records.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import { amountOf, countOf, describeValue, netOf, ordinal, worth } from '../forms/amounts.ts';
import { standingsOf } from '../ledger/standings.ts';

/** Plain text for the group chat. */
export function summaryOf(night: NightRecord, nameOf: (id: PlayerId) => string): string {
  const { handsPlayed, chipValue, settlement, results } = night;
  const title = `Poker ${results ? 'tournament' : 'night'}: ${countOf(handsPlayed, 'hand')}`;
  const standings = standingsOf(night).map((line) => {
    const net = `${nameOf(line.playerId)} ${netOf(line, chipValue)}`;
    const prize = line.prize ? ` (prize ${worth(line.prize, chipValue)})` : '';
    return line.place ? `${ordinal(line.place)} ${net}${prize}` : net;
  });
  const payments = settlement.map(
    (payment) => `${nameOf(payment.from)} pays ${nameOf(payment.to)} ${amountOf(payment, chipValue)}`,
  );
  return [
    [title, chipValue ? describeValue(chipValue) : 'Counted in chips'],
    standings,
    payments.length > 0 ? payments : ['Nothing to pay.'],
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
