import { join } from 'node:path';
import { button } from '../../browser/steps.ts';
import { launchBrowser, newPhone } from '../harness/browser.ts';
import { startLink } from '../harness/link.ts';
import { bytesOf } from '../harness/screen-bytes.ts';
import { startEntry } from '../harness/servers.ts';
import { interleaved, median, ours } from '../harness/stats.ts';
import { openTable, venueAt } from '../harness/table.ts';

const STATIC_FORM = join(import.meta.dirname, '../static-form');
const SCANS = 5;
const THREE_G = { roundTripMs: 300, kilobits: { down: 1600, up: 768 } };
const TYPING_MS = 2000;
const GAMES = { challenge: 'challenge-bingo', number: 'number-bingo', poker: 'poker' };

/** Runs in the page. Notes when a field to type in is first painted, the form is sent, and the lobby shows. */
function noteMilestones() {
  const seen = (window.seen = {});
  addEventListener('submit', () => (seen.sent ??= performance.now()), true);
  (function lookForField() {
    requestAnimationFrame(() => {
      const field = document.querySelector('form input:enabled:not([type=hidden])');
      if (field?.checkVisibility()) setTimeout(() => (seen.form = performance.now()));
      else lookForField();
    });
  })();
  new MutationObserver(() => {
    if (document.querySelector('.room main :is(h2, ul, ol, section)')) seen.lobby ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/** Gives `task` a new phone's page, as soon as a name can be typed there. */
async function scan(browser, server, path: string, task) {
  using link = await startLink(server.port, THREE_G);
  await using phone = await newPhone(browser, link.url);
  const page = await phone.newPage();
  await page.addInitScript(noteMilestones);
  await page.goto(path, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.seen.form);
  return await task(page);
}

const formMs = (page) => page.evaluate(() => window.seen.form);

/** Types a name and joins. The time spent typing is left out. */
async function lobbyMs(page) {
  await page.getByLabel('Your name').fill('Ana');
  await page.waitForTimeout(TYPING_MS);
  await button(page, 'Join Game').click();
  await page.waitForFunction(() => window.seen.lobby);
  const { form, sent, lobby } = await page.evaluate(() => window.seen);
  return form + lobby - sent;
}

export async function measure() {
  await using server = await startEntry('tableside');
  await using floor = await startEntry('tableside', { assets: STATIC_FORM });
  await using browser = await launchBrowser();
  const figures = { firstLoadBytes: bytesOf(['shell']) };
  const lobbies = [];
  for (const [key, game] of Object.entries(GAMES)) {
    figures[`${key}ScreensBytes`] = bytesOf(['room', game], ['shell']);
    figures[`${key}PlayBytes`] = bytesOf(['room-play', `${game}-play`], ['shell', 'room', game]);
    using table = await openTable(venueAt(server.url), game, 1);
    lobbies.push(await scan(browser, server, `/game/${table.code}`, lobbyMs));
  }
  using table = await openTable(venueAt(server.url), 'challenge-bingo', 1);
  const invites = { tableside: [server, `/game/${table.code}`], floor: [floor, '/'] };
  return {
    qrToFormMs: await interleaved(invites, SCANS, (invite) => scan(browser, ...invite, formMs)),
    ...(await ours({ ...figures, qrToLobbyMs: median(lobbies) })),
  };
}
