import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { installed } from '../../browser/steps.ts';
import { startFaultProxy } from '../../support/fault-proxy.ts';
import { dealBoard } from '../harness/board.ts';
import { launchBrowser, newPhone } from '../harness/browser.ts';
import { startEntry } from '../harness/servers.ts';
import { interleaved, mapValues } from '../harness/stats.ts';

const BARE = join(import.meta.dirname, '../bare');
const VITE = join(import.meta.dirname, '../../../node_modules/vite/bin/vite.js');
const OPENS = 21;

/** Runs in the page, and gives the time at which the board has been painted. */
function watchForBoard() {
  window.boardShown = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[aria-label="Your board"] button')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

async function installBare(_, phone) {
  const page = await phone.newPage();
  await page.goto('/');
  await installed(page);
  return page;
}

/** From the start address, as the icon on the home screen opens it. */
async function open(phone) {
  await using page = await phone.newPage();
  await page.addInitScript(watchForBoard);
  await page.goto('/', { waitUntil: 'commit' });
  return await page.evaluate(() => window.boardShown);
}

/** The floor here is a bare SvelteKit page with a service worker. */
export async function measure() {
  execFileSync(process.execPath, [VITE, 'build', '--logLevel', 'error'], { cwd: BARE });
  await using app = await startEntry('tableside');
  await using bare = await startEntry('tableside', { assets: join(BARE, 'build') });
  await using browser = await launchBrowser();
  const apps = { tableside: [app, dealBoard], floor: [bare, installBare] };
  const phones = await mapValues(apps, async ([server, install]) => {
    const proxy = await startFaultProxy(server.port);
    const phone = await newPhone(browser, proxy.url);
    await (await install(server, phone)).close();
    proxy.stop();
    return phone;
  });
  return { offlineOpenMs: await interleaved(phones, OPENS, open) };
}
