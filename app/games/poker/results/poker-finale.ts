import type { Finale, Highlight } from '#app/lib/finale/finale.ts';
import { list, number, plural } from '#app/lib/text/formats.ts';
import type { NightRecord } from '#shared/games/poker/state.ts';
import { sumOf } from '#shared/games/poker/sums.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import { isolate } from '#shared/text/formats.ts';
import { chipCount, handCount, inUnit, signed, worth } from '../forms/amounts.ts';
import { placesIn, type Feats, type Placed } from './feats.ts';

const MOST_HIGHLIGHTS = 4;

type NameOf = (id: PlayerId) => string;

/** The most telling first. */
function highlightsOf(night: NightRecord, placed: Placed[], feats: Feats, nameOf: NameOf): Highlight[] {
  const { chipValue, results, handsPlayed } = night;
  const { pot, comeback, hands, streak, buyIns, bestReturn } = feats;
  const who = (...ids: PlayerId[]): string => list(ids.map((id) => isolate(nameOf(id))));
  const amount = (figure: number): string => (chipValue ? inUnit(figure, chipValue) : chipCount(figure));
  // A line could otherwise break between a sign and its currency.
  const whole = (net: number): string => signed(net, chipValue).replace(/^[+−]/, '$&\u2060');
  const netOf = (id: PlayerId): string => whole(placed.find((one) => one.id === id)?.net ?? 0);
  const all: (Highlight | undefined)[] = [
    pot && {
      title: 'Biggest pot',
      figure: chipValue && !results ? worth(pot.chips, chipValue) : chipCount(pot.chips),
      detail:
        pot.ids.length > 2
          ? `Split ${number(pot.ids.length)} ways in hand ${number(pot.hand)}`
          : `Won by ${who(...pot.ids)} in hand ${number(pot.hand)}`,
    },
    comeback && {
      title: 'Best comeback',
      figure: results
        ? plural(comeback.low, ['Down to # chip', 'Down to # chips'])
        : `From ${whole(comeback.low)} to ${netOf(comeback.id)}`,
      detail: who(comeback.id),
    },
    hands && {
      title: 'Most hands won',
      // @wc-include
      figure: `${number(hands.count)} of ${number(handsPlayed)}`,
      detail: who(...hands.ids),
    },
    streak && {
      title: 'Hottest streak',
      figure: plural(streak.count, ['# hand in a row', '# hands in a row']),
      detail: who(...streak.ids),
    },
    bestReturn && {
      title: 'Best return',
      // @wc-include
      figure: `${inUnit(bestReturn.paidIn, chipValue)} became ${inUnit(bestReturn.paidIn + bestReturn.net, chipValue)}`,
      detail: who(bestReturn.id),
    },
    buyIns && {
      title: 'Never gave up',
      figure: plural(buyIns.count, ['# buy-in', '# buy-ins']),
      detail: who(...buyIns.ids),
    },
    {
      title: results ? 'Prize pool' : 'Total buy-ins',
      figure: amount(sumOf(placed, ({ paidIn, takenOut }) => (results ? takenOut : paidIn))),
      detail: plural(placed.length, ['# player', '# players']),
    },
  ];
  return all.filter((highlight) => highlight !== undefined).slice(0, MOST_HIGHLIGHTS);
}

/** With no `feats`, which take the night's records, it is the podium alone. `nameOf` gives a name as it was typed. */
export function pokerFinale(night: NightRecord, feats: Feats | null, nameOf: NameOf): Finale {
  const { results, handsPlayed, chipValue } = night;
  const placed = placesIn(night);
  const players = plural(placed.length, ['# player', '# players']);
  return {
    title: results ? 'Poker tournament' : 'Poker night',
    subtitle: [players, ...(handsPlayed > 0 ? [handCount(handsPlayed)] : [])].join(' · '),
    colour: '#17704a',
    finishers: placed.map(({ id, place, net }) => ({
      id,
      name: nameOf(id),
      place,
      score: signed(net, chipValue),
    })),
    highlights: feats && placed.length > 0 ? highlightsOf(night, placed, feats, nameOf) : [],
  };
}
