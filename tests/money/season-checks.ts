import assert from 'node:assert/strict';
import Papa from 'papaparse';
import { seasonCsv } from '#app/games/poker/season/season-csv.ts';
import { seasonChart, seasonsOf } from '#app/games/poker/season/season-figures.ts';
import { sumOf } from '#shared/games/poker/sums.ts';

const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true, dynamicTyping: true }).data;

/** Every cost that was entered is in one night, and a debt that left one night arrived in another. */
export function checkExtras(nights, costs) {
  const extras = nights.flatMap((night) => night.extras);
  const ofType = (wanted) =>
    extras
      .filter(({ type }) => type === wanted)
      .map(({ id, from, to, amount, money }) =>
        from ? `${id} ${from} ${to} ${money ?? amount}` : `${id} ${money}`,
      )
      .sort();
  const entered = [...costs].map(([id, money]) => `${id} ${money}`).sort();
  assert.deepEqual(ofType('cost'), entered, 'A shared cost was lost or made up');
  assert.deepEqual(ofType('carried-in'), ofType('carried-out'), 'A carried debt was lost or made up');
}

export function checkDebtsInView(nights, view) {
  const owing = (some) => some.filter(({ settlement }) => settlement.length > 0).map(({ night }) => night);
  assert.deepEqual(owing([...view.earlier, view]), owing(nights), 'A debt is out of view');
}

/** The standings, their spreadsheet and their chart, against the nights themselves. */
export function checkSeasons(nights, view) {
  const isOver = view.phase === 'ended' || view.tournament?.finished;
  const played = nights.filter(
    ({ night, handsPlayed, results, ledger }) =>
      (isOver || night !== view.night) && (handsPlayed > 0 || results || ledger.some(({ net }) => net)),
  );
  const seasons = seasonsOf(view);
  for (const [index, season] of seasons.entries()) {
    const end = seasons[index + 1]?.firstNight ?? Infinity;
    const expected = Map.groupBy(
      played
        .filter(({ night }) => night >= season.firstNight && night < end)
        .flatMap(({ ledger, chipValue, results }) =>
          ledger.map(({ playerId, net, money }) => ({
            key: `${playerId} ${chipValue?.currency ?? 'chips'}`,
            net: money ?? net,
            won: results?.some((one) => one.playerId === playerId && one.place === 1 && !one.chopped) ? 1 : 0,
          })),
        ),
      ({ key }) => key,
    );
    const figures = [...expected].map(([key, own]) => {
      const nets = own.map(({ net }) => net);
      const net = sumOf(nets, Number);
      return [key, net, net, own.length, Math.max(...nets), sumOf(own, ({ won }) => won)].join(' ');
    });
    const shown = rowsOf(seasonCsv(season, String)).map((row) => {
      const inUnit = (amount) => Math.round(amount * (row.currency === 'chips' ? 1 : 100));
      const table = season.tables.find(({ unit }) => (unit?.currency ?? 'chips') === row.currency);
      const drawn = seasonChart(table).find(({ playerId }) => playerId === row.player).last.amount;
      const { player, currency, net, nights: count, 'best night': best, 'tournament wins': wins } = row;
      return [player, currency, inUnit(net), drawn, count, inUnit(best), wins].join(' ');
    });
    assert.deepEqual(shown.sort(), figures.sort(), 'The standings disagree with the nights');
  }
}
