import { setTimeout as sleep } from 'node:timers/promises';
import { button, openMenu } from '../../browser/steps.ts';
import { launchBrowser } from '../harness/browser.ts';
import { pokerMove } from '../harness/moves.ts';
import { hostScreen, openScreen } from '../harness/screen.ts';
import { startEntry } from '../harness/servers.ts';
import { interleaved, mapValues, ours, sizedKey, timed } from '../harness/stats.ts';
import { openTable, rejoin, venueAt, wholeLog } from '../harness/table.ts';

const PLAYERS = 6;
/** With an undo after each, this many go twice round the cycle of snapshots. */
const SAMPLES = 50;

/** Plays hands that are folded round, and stops before the one wanted is dealt. */
async function tableAt(venue, hand: number) {
  const table = await openTable(venue, 'poker', PLAYERS);
  while (table.host.room.handNumber < hand) await table.act(...pokerMove(table, () => ({ action: 'fold' })));
  // Otherwise equal blinds all round could leave nothing to settle.
  for (const [seat, { room }] of table.players.slice(1).entries()) {
    const move = { playerId: room.you.playerId, newStack: 1000 * (seat + 1), otherPlayerId: room.ownerId };
    await table.act(table.host, 'owner_adjust_stack', move);
  }
  return table;
}

async function askAsHost({ sessions }, url: string, options = {}) {
  const response = await fetch(url, { headers: { Authorization: `Bearer ${sessions[0]}` }, ...options });
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

async function saveOnScreenMs(browser, server, table) {
  await using screen = await hostScreen(browser, server, table);
  await openMenu(screen.page, 'Save or move this game');
  const save = button(screen.page, 'Save as a file');
  await save.click({ trial: true });
  return await timed(() => Promise.all([screen.page.waitForEvent('download'), save.click()]));
}

async function reopenOnScreenMs(browser, server, { file: buffer }) {
  await using screen = await openScreen(browser, server, '/');
  const opening = button(screen.page, 'Open a saved game').click();
  const [chooser] = await Promise.all([screen.page.waitForEvent('filechooser'), opening]);
  return await screen.shows(`Player ${PLAYERS}`, () =>
    chooser.setFiles({ name: 'saved.jsonl.gz', mimeType: 'application/gzip', buffer }),
  );
}

export async function measure() {
  await using server = await startEntry('tableside');
  const venue = venueAt(server.url);
  using young = await tableAt(venue, 10);
  using old = await tableAt(venue, 2000);
  const tables = { 10: young, 2000: old };
  // Lets each socket earn back its allowance of frames.
  await sleep(3000);

  const figures = {};
  async function compare(key, sample, count = SAMPLES) {
    for (const [hand, figure] of Object.entries(await interleaved(tables, count, sample)))
      figures[sizedKey(key, `Hand${hand}`)] = figure;
  }
  const undo = (table) => table.act(table.host, 'owner_undo');
  const call = (table) => table.act(...pokerMove(table, () => ({ action: 'call' })));
  const thenUndo = (step) => async (table) => {
    const ms = await step(table);
    await undo(table);
    return ms;
  };
  const save = async (table) =>
    (table.file = await askAsHost(table, `${server.url}/api/rooms/${table.code}/file`));
  const reopen = (table) => askAsHost(table, `${server.url}/api/files`, { method: 'POST', body: table.file });

  await compare('exportMs', (table) => timed(() => wholeLog(table.host)), 3);
  await compare('saveMs', (table) => timed(() => save(table)), 3);
  await compare('savedBytes', ({ file }) => file.length, 1);
  await compare('reopenMs', (table) => timed(() => reopen(table)), 3);
  {
    await using browser = await launchBrowser();
    await compare('saveScreenMs', (table) => saveOnScreenMs(browser, server, table), 1);
    await compare('reopenScreenMs', (table) => reopenOnScreenMs(browser, server, table), 1);
  }
  await compare(
    'settleMs',
    thenUndo((table) => table.act(table.host, 'owner_end_night')),
  );
  await mapValues(tables, (table) => table.act(...pokerMove(table)));
  await compare('actionMs', thenUndo(call));
  await compare('undoMs', (table) => call(table).then(() => undo(table)));
  await compare(
    'wakeMs',
    thenUndo((table) => server.hibernate(table.code).then(() => call(table))),
  );
  await compare('rejoinMs', async (table) => (await rejoin(venue, table)).ms);
  return ours(figures);
}
