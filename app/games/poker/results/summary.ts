import type { Payment } from '#shared/games/poker/bank/night.ts';
import type { NightRecord } from '#shared/games/poker/state.ts';
import { list } from '#app/lib/text/formats.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import { amountOf, countOf, describeStakes, inUnit, ordinal, signedIn } from '../forms/amounts.ts';
import { standingsOf } from '../ledger/standings.ts';

type NameOf = (id: PlayerId) => string;

/** How a tournament came out, or null for any other night. */
export function winnersOf({ results }: NightRecord, nameOf: NameOf): string | null {
  const choppers = results?.filter(({ chopped }) => chopped) ?? [];
  const winners = choppers.length > 0 ? choppers : (results?.filter(({ place }) => place === 1) ?? []);
  const names = list(winners.map(({ playerId }) => nameOf(playerId)));
  if (choppers.length > 0) return `${names} agreed a chop`;
  if (winners.length === 0) return null;
  return winners.length > 1 ? `${names} share first place` : `${names} wins!`;
}

/** Plain text for the group chat. */
export function summaryOf(night: NightRecord, nameOf: NameOf): string {
  const { handsPlayed, chipValue, payments, settlement, results } = night;
  const title = `Poker ${results ? 'tournament' : 'night'}: ${countOf(handsPlayed, 'hand')}`;
  const standings = standingsOf(night).map(({ line, placing, net, takenOut }) => {
    const result = `${nameOf(line.playerId)} ${signedIn(net, chipValue)}`;
    if (!placing) return result;
    const prize = takenOut > 0 ? ` (prize ${inUnit(takenOut, chipValue)})` : '';
    return `${placing.chopped ? 'Chop:' : ordinal(placing.place)} ${result}${prize}`;
  });
  const inWords = (payment: Payment, verb: string): string =>
    `${nameOf(payment.from)} ${verb} ${nameOf(payment.to)} ${amountOf(payment, chipValue)}`;
  const due = settlement.map((payment) => inWords(payment, 'pays'));
  const made = payments.map((payment) => inWords(payment, 'has paid'));
  const nothing = made.length > 0 ? 'Nothing more to pay.' : 'Nothing to pay.';
  return [[title, describeStakes(night)], standings, [...made, ...(due.length > 0 ? due : [nothing])]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
