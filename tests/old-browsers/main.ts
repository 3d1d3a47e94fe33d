import { mkdir, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinAsBot } from '../support/bot.ts';
import { startServer } from '../support/server.ts';
import { eventually } from '../support/webdriver.ts';
import { startChromium87, startFirefox102 } from './browsers.ts';
import { button, GAMES } from './games.ts';
import { installOldBrowsers } from './setup.ts';

const PICTURES = 'test-results/old-browsers';
/** The app ignores taps on a screen that has only just appeared. */
const SETTLE_MS = 700;
const NOTE_ERRORS = `
  window.errors = [];
  addEventListener('error', ({ message }) => /ResizeObserver loop/.test(message) || errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
`;

/** One browser is the host's phone, and the other is the TV. */
async function play(game, { setUp, join = ['player_join', { name: 'Ben' }], play, finish }, phone, tv) {
  const photograph = async (browser, moment, xpath) => {
    await browser.find(xpath);
    await sleep(SETTLE_MS);
    await writeFile(
      `${PICTURES}/${browser.name}-${game}-${moment}.png`,
      await browser.screenshot(),
      'base64',
    );
    const errors = await browser.run('return window.errors');
    if (errors.length > 0) throw new Error(`${browser.name}: ${errors.join('\n')}`);
  };
  const photographBoth = (moment) =>
    Promise.all([
      photograph(phone, moment, button('Menu')),
      photograph(tv, `tv-${moment}`, '//main[@data-game]/*[2][not(@role="alert")]'),
    ]);
  const steps = {
    photograph: (moment, xpath) => photograph(phone, moment, xpath),
    async tap(xpath) {
      await phone.find(xpath);
      await sleep(SETTLE_MS);
      await phone.click(xpath);
    },
  };

  // A server of its own is a new origin, where the phone remembers nothing.
  const server = await startServer();
  try {
    await Promise.all([phone.resize(450, 844), tv.resize(1280, 720)]);
    await phone.open(`${server.url}/create?game=${game}`);
    await phone.type('(//input)[1]', 'Ana');
    await phone.run(NOTE_ERRORS);
    await steps.photograph('create', button('Create'));
    await steps.tap(button('Create'));
    await phone.find(button('Menu'));
    await setUp?.(steps);
    const code = await phone.run('return location.pathname.slice(-6)');
    await tv.open(`${server.url}/game/${code}/table`);
    await tv.find(`//*[text()="${code}"]`);
    await tv.run(NOTE_ERRORS);
    const ben = await joinAsBot(server.url, code);
    await ben.must(...join);
    await tv.find('//*[text()="Ben"]');
    await photographBoth('lobby');
    await play({ ...steps, ben });
    await photographBoth('play');
    await finish({ ...steps, ben });
    await photographBoth('end');

    // The phone must open from its cache, polyfills and all, and then redial.
    await eventually('the cache', () => phone.run('return !!navigator.serviceWorker.controller'));
    await server.kill();
    await phone.run('window.isStale = true; location.reload()');
    await eventually('a reload', () => phone.run('return !window.isStale'));
    await phone.find(button('Menu'));
    await server.restart();
    const watcher = await joinAsBot(server.url, code, ben.session);
    await watcher.until(({ people }) => people[0].connectionStatus === 'connected');
    watcher.close();
    console.log(`✓ ${game}, played in ${phone.name} and shown in ${tv.name}`);
  } catch (error) {
    await writeFile(`${PICTURES}/failure.png`, await phone.screenshot(), 'base64');
    throw error;
  } finally {
    await server.stop();
  }
}

installOldBrowsers();
await mkdir(PICTURES, { recursive: true });
const chromium = { name: 'chromium-87', ...(await startChromium87()) };
const firefox = { name: 'firefox-102', ...(await startFirefox102()) };
try {
  const named = process.argv.slice(2);
  for (const game of named.length > 0 ? named : Object.keys(GAMES)) {
    await play(game, GAMES[game], firefox, chromium);
    await play(game, GAMES[game], chromium, firefox);
  }
  console.log(`Look at the screenshots in ${PICTURES}`);
} finally {
  chromium.stop();
  firefox.stop();
}
