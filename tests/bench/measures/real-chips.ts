import { launchBrowser } from '../harness/browser.ts';
import { hostScreen } from '../harness/screen.ts';
import { startEntry } from '../harness/servers.ts';
import { atEachSize, inTurn, median, pick } from '../harness/stats.ts';
import { openTable, venueAt } from '../harness/table.ts';

const BUY_IN = 2000;
const SAMPLES = 20;
const IN_EUROS = { chips: 1, money: 1, currency: 'EUR', decimals: 2 };

/** The host keeps the bank for players with no phones. */
async function cashNight(server, browser, players: number) {
  using table = await openTable(venueAt(server.url), 'poker', 0, 1);
  const act = (type, payload?) => table.act(table.host, type, payload);
  await act('owner_update_config', { chips: 'real', buyIn: BUY_IN, chipValue: IN_EUROS });
  await act('take_seat', { username: 'Player 1' });
  await inTurn(players - 1, (index) =>
    act('add_player', { name: `Player ${index + 2}`, acceptStakes: true }),
  );

  const ids = table.host.room.seated;
  const buyIn = () => act('owner_buy_in', { playerId: pick(ids) });
  const buyInMs = median(await inTurn(SAMPLES, buyIn));
  await using screen = await hostScreen(browser, server, table);
  const buyInScreenMs = median(await inTurn(SAMPLES, () => screen.updateCpuMs(buyIn)));

  for (const playerId of ids)
    await act('owner_cash_out', { playerId, amount: Math.floor(Math.random() * 2 * BUY_IN) });
  let cashSettleMs;
  const cashSettleScreenMs = await screen.updateCpuMs(async () => {
    cashSettleMs = await act('owner_share_difference', { how: 'evenly' });
    await screen.page.getByRole('list', { name: 'Payments' }).waitFor();
  });
  return { buyInMs, buyInScreenMs, cashSettleMs, cashSettleScreenMs };
}

export async function measure() {
  await using server = await startEntry('tableside');
  await using browser = await launchBrowser();
  return await atEachSize([6, 100], (players) => cashNight(server, browser, players));
}
