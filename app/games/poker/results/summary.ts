import type { NightRecord } from '#shared/games/poker/state.ts';
import { list, plural } from '#app/lib/text/formats.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import { amountOf, handCount, describeStakes, inUnit, ordinal, signed } from '../forms/amounts.ts';
import { standingsOf } from '../ledger/standings.ts';
import { extrasOf } from '#shared/games/poker/bank/extras.ts';
import { describeExtra } from '../season/extra-words.ts';

type NameOf = (id: PlayerId) => string;

/** How a tournament came out, or null for any other night. */
export function winnersOf({ results }: NightRecord, nameOf: NameOf): string | null {
  const choppers = results?.filter(({ chopped }) => chopped) ?? [];
  const winners = choppers.length > 0 ? choppers : (results?.filter(({ place }) => place === 1) ?? []);
  const names = list(winners.map(({ playerId }) => nameOf(playerId)));
  // More names than this would push the podium and the payments off the screen.
  if (choppers.length > 2)
    return plural(choppers.length, ['# player agreed a chop', '# players agreed a chop']);
  if (choppers.length > 0) return `${names} agreed a chop`;
  if (winners.length === 0) return null;
  return winners.length > 1 ? `${names} share first place` : `${names} wins!`;
}

/** Plain text for the group chat. */
export function summaryOf(night: NightRecord, nameOf: NameOf): string {
  const { handsPlayed, chipValue, payments, settlement, results } = night;
  const hands = handCount(handsPlayed);
  const kind = results ? 'Poker tournament' : 'Poker night';
  const withHands = results ? `Poker tournament: ${hands}` : `Poker night: ${hands}`;
  const title = handsPlayed > 0 ? withHands : kind;
  const standings = standingsOf(night).map(({ line, placing, net, takenOut }) => {
    const result = `${nameOf(line.playerId)} ${signed(net, chipValue)}`;
    if (!placing) return result;
    const won = takenOut > 0 ? `${result} (prize ${inUnit(takenOut, chipValue)})` : result;
    return placing.chopped ? `Chop: ${won}` : `${ordinal(placing.place)} ${won}`;
  });
  const due = settlement.map(
    (owed) => `${nameOf(owed.from)} pays ${nameOf(owed.to)} ${amountOf(owed, chipValue)}`,
  );
  const made = payments.map(
    (paid) => `${nameOf(paid.from)} has paid ${nameOf(paid.to)} ${amountOf(paid, chipValue)}`,
  );
  const extras = extrasOf(night).map((extra) => describeExtra(extra, chipValue, nameOf));
  const nothing = made.length > 0 ? 'Nothing more to pay.' : 'Nothing to pay.';
  return [[title, describeStakes(night)], standings, extras, [...made, ...(due.length > 0 ? due : [nothing])]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
