import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './fixtures.ts';
import { botPlays, expectToFit, openTable, seatBot } from './poker-steps.ts';
import { button, installed, link, openMenu } from './steps.ts';

const STALLED = 'Tableside has not finished loading';

test('a first load that is cut says so, and finishes by itself', async ({ browser, server }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  for (const cut of ['**/chunks/*.js', '**/api/health']) await page.route(cut, (route) => route.abort());
  await page.goto(server.url);
  await expect(page.getByText(STALLED)).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByText(STALLED)).toBeHidden();
  await expect(link(page, 'Create Game')).toHaveCSS('font-weight', '700');
  await page.close();
});

test('a proxy’s own page is never cached as the app', async ({ browser, server }) => {
  let isIntercepting = true;
  const proxy = createServer(async (request, response) => {
    if (isIntercepting && request.url === '/')
      return response.writeHead(200, { 'Content-Type': 'text/html' }).end('Sign in to the wifi');
    const answer = await fetch(server.url + request.url);
    response.writeHead(answer.status, { 'Content-Type': answer.headers.get('Content-Type') });
    response.end(await answer.bytes());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage({ baseURL: `http://127.0.0.1:${proxy.address().port}` });
  await page.goto('/create');
  const outcome = await page.evaluate(async () => {
    const { installing: worker } = await navigator.serviceWorker.register('/service-worker.js');
    await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
  expect(outcome).toBe('redundant');

  isIntercepting = false;
  await page.reload();
  await installed(page);
  proxy.close().closeAllConnections();
  await page.goto('/');
  await expect(link(page, 'Create Game')).toBeVisible();
  await page.close();
});

/** Runs in the page, and does as Chrome's translation does: it swaps text for copies, unless told not to. */
function translatePage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data, parentElement }) => data.trim() && parentElement.translate))
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
}

test('under a browser’s translation stacks stay true, and the rules are translated', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone();
  const ben = await seatBot(newBot, await openTable(ana, 'Ana'), 'Ben');
  await button(ana, 'Deal first hand').click();
  const seats = ana.getByRole('list', { name: 'Seats' });
  await expect(seats).toContainText('990');
  await ana.evaluate(translatePage);
  await ben.until(({ stage }) => stage === 'playing');
  if (ben.room.waitingOn[0] !== ben.id) await ana.getByRole('button', { name: /^Call/ }).click();
  await botPlays(ben, 'raise', 123);
  await expect(seats).toContainText('877');

  await openMenu(ana, 'How to play');
  await ana.evaluate(translatePage);
  await expect(ana.getByRole('dialog').getByRole('listitem').first()).toContainText('«');
});

test('a newer browser fetches nothing for older ones, whose styles lay a table out the same', async ({
  newPhone,
  newBot,
}) => {
  const newer = await newPhone({ pristine: true });
  const fetched = [];
  newer.on('request', (request) => fetched.push(request.url()));
  const code = await openTable(newer, 'Ana');
  await seatBot(newBot, code, 'Ben');
  await button(newer, 'Deal first hand').click();

  const older = await newPhone({ pristine: true });
  await older.context().addCookies(await newer.context().cookies());
  await older.addInitScript(() => {
    for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'])
      Reflect.deleteProperty(Array.prototype, name);
    delete Intl.Segmenter;
    delete Object.hasOwn;
    delete AbortSignal.timeout;
    delete window.structuredClone;
  });
  await older.goto(`/game/${code}`);
  const plates = (page) =>
    page
      .locator('.plate')
      .evaluateAll((all) =>
        all.map((plate) => Object.values(plate.getBoundingClientRect().toJSON()).map(Math.round)),
      );
  await expect(newer.locator('.plate')).toHaveCount(2);
  await expect(async () => expect(await plates(older)).toEqual(await plates(newer))).toPass({
    timeout: 10_000,
  });
  await expectToFit(older);
  expect(await older.evaluate(() => window.isOldBrowser)).toBe(true);
  expect(fetched.filter((url) => url.includes('/_app/old.'))).toEqual([]);
});

test('a browser that is too old is told so, and runs nothing', async ({ newPhone }) => {
  const page = await newPhone({ pristine: true });
  await page.addInitScript(() => delete window.BigInt64Array);
  await page.goto('/game/BCDFGH');
  expect(await page.locator('body').innerText()).toMatch(/^This browser is too old for Tableside[^\n]*$/);
  await expect(page.locator('script:not([type])')).toHaveCount(1);
});
