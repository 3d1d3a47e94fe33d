import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { button } from '../../browser/steps.ts';
import { launchBrowser, newPhone } from '../harness/browser.ts';
import { startLink } from '../harness/link.ts';
import { startEntry } from '../harness/servers.ts';
import { interleaved, mapValues, median, ours, sum } from '../harness/stats.ts';
import { openTable, venueAt } from '../harness/table.ts';

const BUILD = join(import.meta.dirname, '../../../build');
const STATIC_FORM = join(import.meta.dirname, '../static-form');
const SCANS = 5;
const THREE_G = { roundTripMs: 300, kilobits: { down: 1600, up: 768 } };
const TYPING_MS = 2000;
const SCREENS = {
  challengeScreensBytes: 'challenge-bingo',
  numberScreensBytes: 'number-bingo',
  pokerScreensBytes: 'poker',
};

const brotliBytes = (paths) =>
  sum(paths.map((path) => brotliCompressSync(readFileSync(BUILD + path)).length));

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
async function joinLobby(page, html: string) {
  await page.getByLabel('Your name').fill('Ana');
  await page.waitForTimeout(TYPING_MS);
  await button(page, 'Join Game').click();
  await page.waitForFunction(() => window.seen.lobby);
  const { form, sent, lobby } = await page.evaluate(() => window.seen);
  const loads = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((load) => load.toJSON()),
  );
  // Whatever a screen fetches in the background as it appears was not needed to show it.
  const needed = loads.filter(({ startTime }) => startTime + THREE_G.roundTripMs / 2 < lobby);
  const paths = [...new Set(needed.map(({ name }) => new URL(name).pathname))];
  const code = paths.filter((path) => /\.(js|css)$/.test(path));
  const isFirst = (path) => html.includes(path) || path.endsWith('/shell.js');
  return {
    lobbyMs: form + lobby - sent,
    firstBytes: brotliBytes(code.filter(isFirst)),
    moreBytes: brotliBytes(code.filter((path) => !isFirst(path))),
  };
}

export async function measure() {
  await using server = await startEntry('tableside');
  await using floor = await startEntry('tableside', { assets: STATIC_FORM });
  await using browser = await launchBrowser();
  const html = await (await fetch(server.url)).text();
  const joins = {};
  for (const [key, game] of Object.entries(SCREENS)) {
    using table = await openTable(venueAt(server.url), game, 1);
    joins[key] = await scan(browser, server, `/game/${table.code}`, (page) => joinLobby(page, html));
  }
  using table = await openTable(venueAt(server.url), 'challenge-bingo', 1);
  const invites = { tableside: [server, `/game/${table.code}`], floor: [floor, '/'] };
  return {
    qrToFormMs: await interleaved(invites, SCANS, (invite) => scan(browser, ...invite, formMs)),
    ...(await ours({
      ...(await mapValues(joins, ({ moreBytes }) => moreBytes)),
      firstLoadBytes: Math.max(...Object.values(joins).map(({ firstBytes }) => firstBytes)),
      qrToLobbyMs: median(Object.values(joins).map(({ lobbyMs }) => lobbyMs)),
    })),
  };
}
