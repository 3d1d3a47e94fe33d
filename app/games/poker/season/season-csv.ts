import { toCsv } from '#app/lib/csv.ts';
import type { Season } from '#shared/games/poker/season/club.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import { cellFor, headingsOf } from '../results/spreadsheet-words.ts';
import { bestFirst } from './season-figures.ts';

/** One row for each player in each currency. */
export function seasonCsv({ number, tables }: Season, nameOf: (id: PlayerId) => string): string {
  const rows = tables.flatMap((table) => {
    const { currency = cellFor('chips'), decimals = 0 } = table.unit ?? {};
    return bestFirst(table).map(({ playerId, net, nights, bestNight, wins }) => [
      number,
      nameOf(playerId),
      net / 10 ** decimals,
      nights,
      bestNight / 10 ** decimals,
      wins,
      currency,
    ]);
  });
  return toCsv([headingsOf('season'), ...rows]);
}
