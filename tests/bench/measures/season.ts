import { openMenu } from '../../browser/steps.ts';
import { closeSheets } from '../../browser/night-steps.ts';
import { launchBrowser } from '../harness/browser.ts';
import { hostScreen } from '../harness/screen.ts';
import { startEntry } from '../harness/servers.ts';
import { atEachSize, inTurn, median, pick } from '../harness/stats.ts';
import { openTable, rejoin, venueAt } from '../harness/table.ts';

const PLAYERS = 6;
const SAMPLES = { protocol: 30, screen: 5 };

/** Everyone wins or loses something, and pays up. */
async function playNight({ act, host }) {
  for (const { id: playerId, stack } of host.room.players.slice(1)) {
    const newStack = stack + pick([-150, -80, -30, 40, 90]);
    await act(host, 'owner_adjust_stack', { playerId, newStack, otherPlayerId: host.room.ownerId });
  }
  await act(host, 'owner_end_night');
  for (const payment of host.room.settlement) await act(host, 'mark_paid', payment);
  return act(host, 'owner_same_table', { buyIn: true });
}

async function season(server, browser, nights: number) {
  const venue = venueAt(server.url);
  using table = await openTable(venue, 'poker', PLAYERS);
  const closings = await inTurn(nights, () => playNight(table));
  const joins = await inTurn(SAMPLES.protocol, () => rejoin(venue, table));
  await using screen = await hostScreen(browser, server, table);
  const openings = await inTurn(SAMPLES.screen, async () => {
    const ms = await screen.shows('Standings as CSV', () => openMenu(screen.page, 'Season standings'));
    await closeSheets(screen.page);
    return ms;
  });
  return {
    newNightMs: median(closings.slice(-SAMPLES.protocol)),
    seasonJoinMs: median(joins.map(({ ms }) => ms)),
    seasonJoinBytes: joins[0].bytes,
    standingsMs: median(openings),
  };
}

export async function measure() {
  await using server = await startEntry('tableside');
  await using browser = await launchBrowser();
  return await atEachSize([2, 25, 200], (nights) => season(server, browser, nights));
}
