import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { installed } from '../../browser/steps.ts';
import { startFaultProxy } from '../../support/fault-proxy.ts';
import { dealBoard } from './board.ts';
import { launchBrowser, newPhone } from './browser.ts';
import { startEntry } from './servers.ts';
import { mapValues } from './stats.ts';

const BARE = join(import.meta.dirname, '../bare');
const VITE = join(import.meta.dirname, '../../../node_modules/vite/bin/vite.js');

async function installBare(_, phone) {
  const page = await phone.newPage();
  await page.goto('/');
  await installed(page);
  return page;
}

/**
 * Gives `task` two phones, each as `{page, proxy}`. One has Tableside installed and a board dealt.
 * The floor has a bare SvelteKit page, with a service worker and one square.
 */
export async function withInstalledApps(task) {
  execFileSync(process.execPath, [VITE, 'build', '--logLevel', 'error'], { cwd: BARE });
  await using app = await startEntry('tableside');
  await using bare = await startEntry('tableside', { assets: join(BARE, 'build') });
  await using browser = await launchBrowser();
  const apps = { tableside: [app, dealBoard], floor: [bare, installBare] };
  const phones = await mapValues(apps, async ([server, install]) => {
    const proxy = await startFaultProxy(server.port);
    return { proxy, page: await install(server, await newPhone(browser, proxy.url)) };
  });
  return await task(phones);
}
