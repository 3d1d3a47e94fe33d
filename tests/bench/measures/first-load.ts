import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { button } from '../../browser/steps.ts';
import { launchBrowser, newPhone } from '../harness/browser.ts';
import { startLink } from '../harness/link.ts';
import { startEntry } from '../harness/servers.ts';
import { inTurn, median, ours, sum } from '../harness/stats.ts';
import { openTable, venueAt } from '../harness/table.ts';

const BUILD = join(import.meta.dirname, '../../../build');
const THREE_G = { roundTripMs: 300, kilobits: { down: 1600, up: 768 } };
const TYPING_MS = 2000;
const SCANS = 3;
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
async function scan(browser, server, game: string, speed?) {
  using table = await openTable(venueAt(server.url), game, 1);
  using link = await startLink(server.port, speed);
  await using phone = await newPhone(browser, link.url);
  const page = await phone.newPage();
  await page.addInitScript(noteMilestones);
  await page.goto(`/game/${table.code}`, { waitUntil: 'commit' });
  await page.getByLabel('Your name').fill('Ana');
  await page.waitForTimeout(speed ? TYPING_MS : 0);
  await button(page, 'Join Game').click();
  await page.waitForFunction(() => window.seen.lobby);
  const { form, sent, lobby } = await page.evaluate(() => window.seen);
  const loads = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((load) => load.toJSON()),
  );
  const loadedBy = (at) => {
    const paths = loads
      .filter(({ responseEnd }) => responseEnd <= at)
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

export async function measure(keys) {
  await using server = await startEntry('tableside');
  await using browser = await launchBrowser();
  const figures = { firstLoadBytes: (await scan(browser, server, 'challenge-bingo')).formBytes };
  for (const [key, game] of Object.entries(SCREENS)) {
    if (keys.includes(key)) figures[key] = (await scan(browser, server, game)).moreBytes;
  }
  if (keys.some((key) => key.startsWith('qr'))) {
    const scans = await inTurn(SCANS, () => scan(browser, server, 'challenge-bingo', THREE_G));
    figures.qrToFormMs = median(scans.map(({ form }) => form));
    figures.qrToLobbyMs = median(scans.map(({ lobby }) => lobby));
  }
  return ours(figures);
}
