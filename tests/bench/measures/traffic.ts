import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../harness/browser.ts';
import { bundle } from '../harness/bundle.ts';
import { startLink } from '../harness/link.ts';
import { phoneOf } from '../harness/open-party.ts';
import { startEntries } from '../harness/servers.ts';
import { mapValues } from '../harness/stats.ts';

const TAPS = 200;
/** Long enough for the slowest heartbeat, which is Socket.IO's. */
const IDLE_MS = 26_000;

/** In Chromium, because Node's sockets never compress what they send. */
async function count(browser, server, scripts, withIdle) {
  using link = await startLink(server.port);
  const room = await (await phoneOf(server)).create(server.url);
  await using page = await browser.newPage({ permissions: ['local-network-access'] });
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${link.url}/blank`);
  for (const content of scripts) await page.addScriptTag({ content });
  await page.evaluate(
    async ([name, url]) =>
      (window.party = await window.harness.joinParty(window.entry, name, Array(4).fill(url))),
    [room, link.url],
  );
  const bytesDuring = async (task) => {
    const before = link.bytes;
    await task();
    return link.bytes - before;
  };
  const tapAway = async (taps) => {
    while (taps-- > 0) await window.party.tap();
  };
  await sleep(500);
  const perAction = (await bytesDuring(() => page.evaluate(tapAway, TAPS))) / TAPS;
  const perIdleMinute = withIdle && ((await bytesDuring(() => sleep(IDLE_MS))) * 60_000) / IDLE_MS;
  return { perAction, perIdleMinute };
}

export async function measure(keys) {
  await using servers = await startEntries();
  await using browser = await launchBrowser();
  const script = (path, globalName) => bundle(path, { format: 'iife', globalName, target: 'es2023' });
  const harness = await script('harness/party.ts', 'harness');
  const scripts = {};
  for (const entry of Object.keys(servers))
    scripts[entry] = await script(`entries/${entry}/phone.ts`, 'entry');
  const counts = await mapValues(servers, (server, entry) =>
    count(browser, server, [harness, scripts[entry]], keys.includes('idleBytes')),
  );
  return {
    bytes: await mapValues(counts, ({ perAction }) => perAction),
    idleBytes: await mapValues(counts, ({ perIdleMinute }) => perIdleMinute),
  };
}
