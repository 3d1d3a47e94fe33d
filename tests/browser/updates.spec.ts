import { buildNextVersion } from '../support/next-version.ts';
import { startServer } from '../support/server.ts';
import { expect, test } from './fixtures.ts';
import { languagesKept, picker } from './language-steps.ts';
import { openTable } from './poker-steps.ts';
import { button, createGame, expectMarks, installed, joinGame, setHidden, tapSquares } from './steps.ts';

const OFFER = 'A new version is ready. Update';

test('a new version waits for the round to end, and taps survive the update', async ({ newPhone }) => {
  test.slow();
  const [server, next] = await Promise.all([startServer(), buildNextVersion()]);
  try {
    const phone = () => newPhone({ baseURL: server.url, serviceWorkers: 'allow' });
    const [ana, ben] = await Promise.all([phone(), phone()]);
    const code = await createGame(ana, 'Ana');
    await joinGame(ben, code, 'Ben');
    await button(ana, 'Play with 2').click();
    await Promise.all([installed(ana), installed(ben)]);
    // Plain http has no service worker, so these two have only what the server has.
    const onPlainHttp = () => newPhone({ baseURL: `http://laptop.test:${server.port}` });
    const [cy, tv] = await Promise.all([onPlainHttp(), onPlainHttp()]);
    const quietRoom = await openTable(cy, 'Cy');
    await tv.goto(`/game/${quietRoom}/table`);
    await expect(tv.getByText('Scan to join')).toBeVisible();
    const di = await phone();
    await di.goto('/');
    await installed(di);
    await picker(di).selectOption('de');
    await expect(di.locator('html')).toHaveAttribute('lang', 'de');
    const otherTab = await ana.context().newPage();
    await otherTab.goto(`/game/${code}`);
    for (const page of [ana, otherTab, tv]) await page.evaluate(() => (window.neverReloaded = true));

    await server.restart({ root: next.root });
    await tv.waitForFunction(() => !window.neverReloaded);
    await expect(tv.getByText('Scan to join')).toBeVisible();
    await button(cy, 'Games').click();
    await expect(button(cy, 'New menu')).toBeVisible();
    await button(cy, 'Games').click();
    await expect(cy.getByRole('dialog', { name: 'Games' })).toBeVisible();

    // The new version fetches the language that was chosen, and not the phone's.
    await setHidden(di, false);
    await expect.poll(() => di.evaluate(async () => (await caches.keys()).length)).toBe(2);
    await expect.poll(() => languagesKept(di)).toEqual(['de']);
    await di.close();

    await setHidden(ana, false);
    await expect
      .poll(() => ana.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');
    await tapSquares(ana, [0, 1, 2, 3]);
    await expectMarks(ana, [0, 1, 2, 3]);
    await expect(button(ana, OFFER)).toHaveCount(0);
    expect(await ana.evaluate(() => window.neverReloaded)).toBe(true);

    await tapSquares(ana, [4]);
    await button(ana, OFFER).click();
    await expect(button(ana, 'New menu')).toBeVisible();

    // The other tab is left running, and still finds a chunk that only its own version has.
    await button(otherTab, 'Lobby').click();
    await button(otherTab, 'Your own list').click();
    await expect(otherTab.getByLabel('Paste or type')).toBeVisible();
    expect(await otherTab.evaluate(() => window.neverReloaded)).toBe(true);
    await button(ana, 'Play with 2').click();
    await expectMarks(ben, []);

    await server.kill();
    await tapSquares(ben, [6, 7]);
    await next.buildWorker();
    await server.restart();
    await expect(ben.getByText('Time to update')).toBeVisible();
    await button(ben, 'Update').click();
    await expect(button(ben, 'New menu')).toBeVisible();
    await expectMarks(ben, [6, 7]);
  } finally {
    await server.stop();
    await next.remove();
  }
});
