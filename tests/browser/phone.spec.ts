import { createRoomAsBot } from '../support/bot.ts';
import { cameraShowing } from '../support/fake-camera.ts';
import { startServer } from '../support/server.ts';
import { expect, test } from './fixtures.ts';
import { button, createGame, expectMarks, installed, link } from './steps.ts';
import { startWithBot, tapSquares } from './steps.ts';

test('opening the app returns to my game, until I leave it', async ({ newPhone, newBot }) => {
  const ana = await newPhone();
  const { code } = await startWithBot(ana, newBot);
  await tapSquares(ana, [3]);
  await ana.goto('/');
  await expectMarks(ana, [3]);

  await ana.evaluate(() => history.back());
  await expect(ana.getByRole('dialog', { name: 'Leave game?' })).toBeVisible();
  await button(ana, 'Stay').click();
  await expect(ana).toHaveURL(`/game/${code}`);

  const asked = ana.waitForEvent('dialog');
  await ana.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  await link(ana, 'Home').click();
  await button(ana, 'Leave').click();
  await expect(link(ana, 'Create Game')).toBeVisible();
  await ana.reload();
  await ana.getByRole('navigation', { name: 'Recent games' }).getByText(code).click();
  await expectMarks(ana, [3]);
});

test('with the server gone, the app and a deep link open on my board', async ({ newPhone }) => {
  const server = await startServer();
  try {
    const ana = await newPhone({ baseURL: server.url, serviceWorkers: 'allow' });
    const code = await createGame(ana, 'Ana');
    await button(ana, 'Add a player without a phone').click();
    await ana.getByLabel('Their name').fill('Ben');
    await button(ana, 'Add').click();
    await button(ana, 'Play with 2').click();
    await tapSquares(ana, [8]);
    await expectMarks(ana, [8]);
    await installed(ana);
    await server.kill();
    for (const path of ['/', '/?from=chat', `/game/${code}`]) {
      await ana.goto(path);
      await expectMarks(ana, [8]);
      // The page asks for the board's files before the app has run, and the browser answers by itself.
      const board = await ana.evaluate(() => {
        const [page] = performance.getEntriesByType('navigation');
        const file = performance.getEntriesByType('resource').find(({ name }) => /bingo-play/.test(name));
        return { isEarly: file.startTime <= page.domInteractive, source: file.workerFinalSourceType };
      });
      expect(board).toEqual({ isEarly: true, source: 'cache' });
    }
    await button(ana, 'Show QR code').click();
    await expect(ana.getByRole('img', { name: `QR code for ${server.url}/game/${code}` })).toBeVisible();
  } finally {
    await server.stop();
  }
});

test('a newly installed app, given only the cookies, lands in my seat', async ({ newPhone, newBot }) => {
  const safari = await newPhone();
  await startWithBot(safari, newBot);
  await tapSquares(safari, [5]);
  const app = await newPhone();
  await app.context().addCookies(await safari.context().cookies());
  await app.goto('/');
  await expectMarks(app, [5]);
});

test('it plays with no storage at all', async ({ newPhone, newBot }) => {
  const ana = await newPhone({ pristine: true });
  await ana.addInitScript(() => {
    const denied = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: denied });
    Object.defineProperty(document, 'cookie', { get: () => '', set: () => undefined });
  });
  await startWithBot(ana, newBot);
  await tapSquares(ana, [1]);
  await expectMarks(ana, [1]);
});

test('it plays on plain http, which has no service worker, clipboard or camera', async ({
  newPhone,
  newBot,
  server,
}) => {
  const ana = await newPhone({ baseURL: `http://laptop.test:${server.port}`, serviceWorkers: 'allow' });
  await startWithBot(ana, newBot);
  expect(await ana.evaluate(() => isSecureContext)).toBe(false);
  await tapSquares(ana, [1]);
  await expectMarks(ana, [1]);
  await button(ana, 'Show QR code').click();
  await button(ana, 'Copy').click();
  await expect(ana.getByText('Code copied.')).toBeVisible();
});

test('the scanner inside the app joins from a QR code that the camera sees', async ({
  playwright,
  launchOptions,
  server,
}, testInfo) => {
  const ana = await createRoomAsBot(server.url, 'challenge-bingo', 'Ana');
  const camera = await cameraShowing(`${server.url}/game/${ana.room.id}`, testInfo.outputPath('camera.y4m'));
  await using browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, ...camera],
  });
  const ben = await browser.newPage({ serviceWorkers: 'block' });
  await ben.goto(server.url);
  await button(ben, 'Scan QR code').click();
  await expect(ben.getByText('Hosted by Ana')).toBeVisible();
  ana.close();
});

test('it offers to install: with the browser’s prompt, or with steps on an iPhone', async ({ newPhone }) => {
  const android = await newPhone();
  await android.goto('/');
  await expect(link(android, 'Create Game')).toBeVisible();
  await android.evaluate(() => {
    const prompt = async () => (document.title = 'prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(android, 'Install app').click();
  await expect(android).toHaveTitle('prompted');

  const iphone = await newPhone({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X)' });
  await iphone.goto('/');
  await button(iphone, 'Install app').click();
  await expect(iphone.getByText('Add to Home Screen')).toBeVisible();
});

test('Chromium finds the app installable', async ({ playwright, launchOptions, server }, testInfo) => {
  // A context that is not kept on disk is incognito, where nothing is installable.
  const context = await playwright.chromium.launchPersistentContext(
    testInfo.outputPath('profile'),
    launchOptions,
  );
  const page = await context.newPage();
  await page.goto(server.url);
  await installed(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await context.close();
});

test('pages carry the security headers, and a missing chunk is an uncached 404', async ({
  request,
  server,
}) => {
  const page = await request.get(`${server.url}/game/BCDFGH`);
  expect(page.headers()).toMatchObject({
    'content-security-policy': "frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
  });
  expect(await page.text()).toMatch(/default-src 'self';.*script-src 'self'( 'sha256-[^']+')+[;"]/);
  const missing = await request.get(`${server.url}/_app/immutable/missing.js`);
  expect([missing.status(), missing.headers()['cache-control']]).toEqual([404, 'no-store']);
});

test('a mistyped address offers the way home', async ({ page, server }) => {
  await page.goto(`${server.url}/gaem/BCDFGH`);
  await page.getByRole('link', { name: 'Back to Home' }).click();
  await expect(page.getByRole('link', { name: 'Create Game' })).toBeVisible();
});

test('a shared link has a title and a preview image, and the manifest’s pictures exist', async ({
  request,
  server,
}) => {
  const html = await (await request.get(`${server.url}/game/BCDFGH`)).text();
  expect(html).toContain('<meta property="og:title" content="Join the table on Tableside"');
  const preview = /property="og:image" content="([^"]+)"/.exec(html)[1];
  const { icons, screenshots } = await (await request.get(`${server.url}/manifest.webmanifest`)).json();
  for (const url of [preview, ...[...icons, ...screenshots].map(({ src }) => server.url + src)]) {
    expect((await request.get(url)).headers()['content-type'], url).toMatch(/^image\//);
  }
});
