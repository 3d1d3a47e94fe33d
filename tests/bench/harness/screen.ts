import { SAVED } from '../../../shared/client/saved.ts';
import { newPhone } from './browser.ts';

/** Runs in the page. Every time is until the next frame has been painted. */
function installStopwatch() {
  const paintedSince = (start) =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))));
  const watch = (window.stopwatch = { askedAt: 0, updates: [] });
  for (const type of ['click', 'change'])
    addEventListener(type, ({ timeStamp }) => (watch.askedAt = timeStamp), true);

  watch.until = (text) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!document.body?.textContent.includes(text)) return;
        observer.disconnect();
        done(paintedSince(watch.askedAt));
      });
      observer.observe(document, { childList: true, characterData: true, subtree: true });
    });

  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      this.addEventListener('message', ({ data }) => {
        if (data.includes('"room_patch"')) watch.updates.push(paintedSince(performance.now()));
      });
    }
  };
}

/** A phone's page, perhaps as a second device of the player with this session. */
export async function openScreen(browser, server, path: string, session?: string) {
  const phone = await newPhone(browser, server.url, { serviceWorkers: 'block' });
  const page = await phone.newPage();
  await page.addInitScript(installStopwatch);
  const saved = [`${SAVED}session`, JSON.stringify(session)];
  if (session) await page.addInitScript(([key, value]) => localStorage.setItem(key, value), saved);
  await page.goto(path);
  const devTools = await phone.newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function busyMs() {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }

  return {
    page,
    /** From the last tap or choice that `ask` makes until the text is painted. */
    async shows(text: string, ask) {
      await page.evaluate((wanted) => void (window.shown = window.stopwatch.until(wanted)), text);
      await ask();
      return page.evaluate(() => window.shown);
    },
    /** The main thread's CPU time for hearing of what `act` does, and painting it. */
    async updateCpuMs(act) {
      const heard = await page.evaluate(() => window.stopwatch.updates.length);
      const before = await busyMs();
      await act();
      await page.waitForFunction((count) => window.stopwatch.updates[count], heard);
      return (await busyMs()) - before;
    },
    [Symbol.asyncDispose]: () => phone.close(),
  };
}

/** The host's screen, once the room shows. */
export async function hostScreen(browser, server, { code, sessions }) {
  const screen = await openScreen(browser, server, `/game/${code}`, sessions[0]);
  await screen.page.locator('.room main :is(h2, ul, ol, section)').first().waitFor({ state: 'attached' });
  return screen;
}
