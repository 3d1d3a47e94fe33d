import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import Papa from 'papaparse';
import { winnersBy } from '../support/poker-table.ts';
import { createRoomAsBot, joinAsBot } from '../support/bot.ts';
import { signIn } from './phones.ts';
import { button } from './steps.ts';

export const sheet = (page, name) => page.getByRole('dialog', { name, exact: true });
export const rows = (within, name) => within.getByRole('list', { name, exact: true }).getByRole('listitem');

/** A table of bots, the first of them the host. `phoneOf` opens a bot's seat on a phone as well. */
export async function seatBots({ server, newPhone }, names) {
  const host = await createRoomAsBot(server.url, 'poker');
  const guests = await Promise.all(names.slice(1).map(() => joinAsBot(server.url, host.room.id)));
  const bots = [host, ...guests];
  for (const [index, bot] of bots.entries()) await bot.must('take_seat', { username: names[index] });

  async function phoneOf(bot, options = {}, beforeOpening = async (page) => page) {
    const page = await newPhone(options);
    await signIn(page, bot);
    await beforeOpening(page);
    await page.goto(`/game/${bot.room.id}`);
    await expect(button(page, 'Menu')).toBeVisible();
    return page;
  }
  return { bots, phoneOf };
}

export async function closeSheets(page) {
  for (let open = await page.getByRole('dialog').count(); open > 0; open--) {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(open - 1);
  }
}

/** Deals a hand in which these players go all-in and the others fold. The best hand is named first. */
export async function playAllIn(host, ...players) {
  const ids = players.map(({ id }) => id);
  await host.must('owner_start_hand');
  while (host.room.turn) {
    const [playerId] = host.room.waitingOn;
    const bet = host.room.turn.actions.includes('all-in') ? 'all-in' : 'call';
    await host.must('owner_act_for', { playerId, action: ids.includes(playerId) ? bet : 'fold' });
  }
  const ranking = ids.map((id) => [id]);
  await host.must('owner_select_winners', { potWinners: winnersBy(host.room, ranking) });
}

/** The file's text, and its rows by heading. */
export async function downloadCsv(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const text = await readFile(await download.path(), 'utf8');
  return { text, rows: Papa.parse(text, { header: true, skipEmptyLines: true }).data };
}

/** How far from the left each piece of an element's text is drawn. */
export function leftEdges(locator, pieces) {
  return locator.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return wanted.map((piece) => {
      const node = nodes.find(({ data }) => data.includes(piece));
      const range = new Range();
      range.setStart(node, node.data.indexOf(piece));
      range.setEnd(node, node.data.indexOf(piece) + piece.length);
      return range.getBoundingClientRect().left;
    });
  }, pieces);
}
