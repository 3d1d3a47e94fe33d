import { chromium } from '@playwright/test';
import { joinAsBot } from '../support/bot.ts';
import { chromiumOptions } from '../support/chromium.ts';
import { startServer } from '../support/server.ts';
import { drawIcons } from './icons.ts';
import { drawLinkPreview } from './link-preview.ts';
import { SCENES } from './scenes.ts';

const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const TV = { viewport: { width: 1920, height: 1080 } };
/** Long enough for a button to steady and a toast to go. */
const SETTLE_MS = 6000;

const server = await startServer();
const browser = await chromium.launch(chromiumOptions);
const bots = [];

async function newBot(code) {
  bots.push(await joinAsBot(server.url, code));
  return bots.at(-1);
}

const open = (device) => browser.newPage({ ...device, baseURL: server.url, serviceWorkers: 'block' });

async function photograph(page, name) {
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: `static/previews/${name}.jpg`, quality: 82 });
  console.log(`static/previews/${name}.jpg`);
}

try {
  await drawIcons(browser);
  await drawLinkPreview(browser);
  for (const [name, play] of Object.entries(SCENES)) {
    const page = await open(PHONE);
    await play(page, newBot);
    await photograph(page, name);
    if (name !== 'poker') continue;
    const tv = await open(TV);
    await tv.goto(`${page.url()}/table`);
    await photograph(tv, 'display');
  }
} finally {
  for (const bot of bots) bot.close();
  await browser.close();
  await server.stop();
}
