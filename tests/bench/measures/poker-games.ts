import { VARIANTS } from '../../../shared/games/poker/variants/variants.ts';
import { POKER_GAMES } from '../catalogue.ts';
import { launchBrowser } from '../harness/browser.ts';
import { play } from '../harness/moves.ts';
import { hostScreen } from '../harness/screen.ts';
import { startEntry } from '../harness/servers.ts';
import { interleaved, inTurn, median, ours } from '../harness/stats.ts';
import { openTable, venueAt } from '../harness/table.ts';

/** As many as a deck can deal stud to. */
const PLAYERS = 7;
const MOVES = { protocol: 100, screen: 20 };

export async function measure() {
  if (VARIANTS.size !== Object.keys(POKER_GAMES).length) throw new Error('A poker game has no measure');
  await using server = await startEntry('tableside');
  await using browser = await launchBrowser();
  using open = new DisposableStack();
  const tables = {};
  for (const [name, variant] of Object.entries(POKER_GAMES)) {
    const table = open.use(await openTable(venueAt(server.url), 'poker', PLAYERS));
    await table.act(table.host, 'owner_update_config', { variant });
    tables[name] = table;
  }
  const figures = {};
  for (const [name, ms] of Object.entries(await interleaved(tables, MOVES.protocol, play))) {
    figures[`${name}Ms`] = ms;
    await using screen = await hostScreen(browser, server, tables[name]);
    const updates = await inTurn(MOVES.screen, () => screen.updateCpuMs(() => play(tables[name])));
    figures[`${name}ScreenMs`] = median(updates);
  }
  return ours(figures);
}
