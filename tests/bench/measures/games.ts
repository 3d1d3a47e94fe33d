import { play } from '../harness/moves.ts';
import { startEntry } from '../harness/servers.ts';
import { interleaved, inTurn, median, ours, range } from '../harness/stats.ts';
import { openTable, venueAt } from '../harness/table.ts';

const MOVES = 200;
const DEALS = 15;

/** A bingo seats eight at most, so there the other two watch as well. */
const TABLES = {
  challengeSmallMs: ['challenge-bingo', 2],
  challengeCrowdMs: ['challenge-bingo', 8, 52],
  numberSmallMs: ['number-bingo', 2],
  numberCrowdMs: ['number-bingo', 8, 52],
  pokerSmallMs: ['poker', 2],
  pokerCrowdMs: ['poker', 10, 50],
};

async function longList(venue) {
  using table = await openTable(venue, 'challenge-bingo', 8);
  const rounds = await inTurn(DEALS, async (round) => {
    const challenges = range(500).map((line) => ({
      text: `In round ${round}, somebody scores ${line} points`,
    }));
    const times = [await table.act(table.host, 'use_list', { challenges }), await play(table)];
    times.push(median(await inTurn(10, () => play(table))));
    await table.act(table.host, 'end_game');
    await table.act(table.host, 'open_lobby');
    return times;
  });
  const [longListMs, longListDealMs, longListMarkMs] = range(3).map((step) =>
    median(rounds.map((times) => times[step])),
  );
  return { longListMs, longListDealMs, longListMarkMs };
}

export async function measure() {
  await using server = await startEntry('tableside');
  using open = new DisposableStack();
  const venue = venueAt(server.url);
  const tables = {};
  for (const [key, seating] of Object.entries(TABLES))
    tables[key] = open.use(await openTable(venue, ...seating));
  return ours({ ...(await interleaved(tables, MOVES, play)), ...(await longList(venue)) });
}
