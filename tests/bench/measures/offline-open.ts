import { withInstalledApps } from '../harness/installed.ts';
import { interleaved, mapValues } from '../harness/stats.ts';

const OPENS = 101;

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

/** From the start address, as the icon on the home screen opens it. */
async function open(phone) {
  await using page = await phone.newPage();
  await page.addInitScript(watchForBoard);
  await page.goto('/', { waitUntil: 'commit' });
  return await page.evaluate(() => window.boardShown);
}

export const measure = () =>
  withInstalledApps(async (apps) => {
    const phones = await mapValues(apps, async ({ page, proxy }) => {
      await page.close();
      proxy.stop();
      return page.context();
    });
    return { offlineOpenMs: await interleaved(phones, OPENS, open) };
  });
