// Loading the app into a new browser context is a third of what a test costs, so phones are wiped and lent again.
import { SAVED } from '#shared/client/saved.ts';

/** It runs none of the app, but has the app's headers and so its process. Another would hear of stored values late. */
export const IDLE_PATH = '/_app/version.json';
const MOST_KEPT = 8;
/** Any other option changes what a phone may store or reach. */
const LENDABLE_OPTIONS = ['viewport', 'isMobile', 'locale', 'colorScheme'];

/** Runs in the page. Playwright would tap again and again until the guard against double taps has lifted. */
function skipTapGuard() {
  const { add } = DOMTokenList.prototype;
  DOMTokenList.prototype.add = function (...names) {
    add.apply(
      this,
      names.filter((name) => name !== 'tap-guard'),
    );
  };
}

/** These would outlast the test, or pass only because the cache is warm. */
function refuseLastingChanges(page) {
  const refuse = () => {
    throw new Error('This needs newPhone({ pristine: true })');
  };
  Object.assign(page, { addInitScript: refuse, route: refuse, routeWebSocket: refuse, emulateMedia: refuse });
  Object.assign(page.context(), { addInitScript: refuse, route: refuse, setOffline: refuse });
  Object.assign(page.clock, { install: refuse, pauseAt: refuse });
}

/** Makes the phone that bot's, before the app has run on it. */
export async function signIn(page, { session }) {
  if (!page.url().endsWith(IDLE_PATH)) await page.goto(IDLE_PATH);
  await page.evaluate(
    (saved) => localStorage.setItem(...saved),
    [`${SAVED}session`, JSON.stringify(session)],
  );
}

/** One worker's phones, each a page in a browser context of its own. */
export class Phones {
  #idle = [];

  constructor(browser, baseURL, usualViewport) {
    Object.assign(this, { browser, baseURL, usualViewport });
  }

  async lend({ pristine = false, realTime = false, ...options }) {
    const isLendable =
      !pristine && !realTime && Object.keys(options).every((name) => LENDABLE_OPTIONS.includes(name));
    if (!isLendable) return { page: await this.#open(options, realTime) };

    const { viewport = this.usualViewport, ...rest } = options;
    const kind = JSON.stringify([viewport === null, rest]);
    const at = this.#idle.findLastIndex((phone) => phone.kind === kind);
    if (at >= 0) {
      const [phone] = this.#idle.splice(at, 1);
      if (viewport) await phone.page.setViewportSize(viewport);
      return phone;
    }
    const page = await this.#open(options, false);
    refuseLastingChanges(page);
    return { page, kind, devtools: await page.context().newCDPSession(page) };
  }

  async takeBack(phone) {
    const { page, kind, devtools } = phone;
    const context = page.context();
    if (!kind || page.isClosed() || context.pages().length > 1) return context.close();
    page.removeAllListeners();
    // The app saves as it is left, so it is left first.
    await page.goto(IDLE_PATH);
    for (const event of ['weberror', 'console']) context.removeAllListeners(event);
    await Promise.all([
      page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear())),
      context.clearCookies(),
      devtools.send('Page.resetNavigationHistory'),
    ]);
    if (this.#idle.push(phone) > MOST_KEPT) await this.#idle.shift().page.context().close();
  }

  async #open(options, realTime) {
    const context = await this.browser.newContext({
      baseURL: this.baseURL,
      serviceWorkers: 'block',
      reducedMotion: realTime ? 'no-preference' : 'reduce',
      ...options,
    });
    if (!realTime) await context.addInitScript(skipTapGuard);
    return context.newPage();
  }
}
