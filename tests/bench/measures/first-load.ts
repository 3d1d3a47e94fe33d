import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { button } from '../../browser/steps.ts';
import { launchBrowser, newPhone } from '../harness/browser.ts';
import { startLink } from '../harness/link.ts';
import { startEntry } from '../harness/servers.ts';
import { median, ours, sum } from '../harness/stats.ts';
import { openTable, venueAt } from '../harness/table.ts';

const BUILD = join(import.meta.dirname, '../../../build');
const THREE_G = { roundTripMs: 300, kilobits: { down: 1600, up: 768 } };
const TYPING_MS = 2000;
const SCREENS = {
  challengeScreensBytes: 'challenge-bingo',
  numberScreensBytes: 'number-bingo',
  pokerScreensBytes: 'poker',
};

const brotliBytes = (paths) =>
  sum(paths.map((path) => brotliCompressSync(readFileSync(BUILD + path)).length));

/** Runs in the page, and notes when the form and the lobby first show and when the form is sent. */
function noteMilestones() {
  const seen = (window.seen = {});
  addEventListener('submit', () => (seen.sent ??= performance.now()), true);
  new MutationObserver(() => {
    if (document.querySelector('form input')) seen.form ??= performance.now();
    if (document.querySelector('.room main :is(h2, ul, ol, section)')) seen.lobby ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/** A new phone opens an invite, types a name and joins. The time spent typing is left out. */
async function scan(browser, server, game: string) {
  using table = await openTable(venueAt(server.url), game, 1);
  using link = await startLink(server.port, THREE_G);
  await using phone = await newPhone(browser, link.url);
  const page = await phone.newPage();
  await page.addInitScript(noteMilestones);
  await page.goto(`/game/${table.code}`, { waitUntil: 'commit' });
  await page.getByLabel('Your name').fill('Ana');
  await page.waitForTimeout(TYPING_MS);
  await button(page, 'Join Game').click();
  await page.waitForFunction(() => window.seen.lobby);
  const { form, sent, lobby } = await page.evaluate(() => window.seen);
  const loads = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((load) => load.toJSON()),
  );
  // Whatever a screen fetches in the background as it appears was not needed to show it.
  const loadedBy = (at) => {
    const paths = loads
      .filter(({ startTime }) => startTime + THREE_G.roundTripMs / 2 < at)
      .map(({ name }) => new URL(name).pathname);
    return brotliBytes([...new Set(paths)].filter((path) => /\.(js|css)$/.test(path)));
  };
  return {
    form,
    lobby: form + lobby - sent,
    formBytes: loadedBy(form),
    moreBytes: loadedBy(lobby) - loadedBy(form),
  };
}

export async function measure() {
  await using server = await startEntry('tableside');
  await using browser = await launchBrowser();
  const figures = {};
  const scans = [];
  for (const [key, game] of Object.entries(SCREENS)) {
    scans.push(await scan(browser, server, game));
    figures[key] = scans.at(-1).moreBytes;
  }
  return ours({
    ...figures,
    firstLoadBytes: Math.max(...scans.map(({ formBytes }) => formBytes)),
    qrToFormMs: median(scans.map(({ form }) => form)),
    qrToLobbyMs: median(scans.map(({ lobby }) => lobby)),
  });
}
