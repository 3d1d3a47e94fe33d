import { createRoomAsBot } from '../support/bot.ts';
import { expect, test } from './fixtures.ts';
import { button, expectAccessible } from './steps.ts';

/** Opens an invitation with every file of the app held back. Returns how to let them through. */
async function scan(page, code) {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/_app/**', (route) => released.then(() => route.continue()));
  await page.goto(`/game/${code}`, { waitUntil: 'commit' });
  await page.getByLabel('Your name').click();
  return release;
}

test('a name can be typed before the app arrives, and typing carries on where it was', async ({
  newPhone,
  server,
}) => {
  const host = await createRoomAsBot(server.url, 'challenge-bingo', 'Ana');
  const ben = await newPhone({ pristine: true });
  const release = await scan(ben, host.room.id);
  await expect(button(ben, 'Join Game')).toHaveCSS('font-weight', '700');
  await expectAccessible(ben);
  await ben.keyboard.type('Bn');
  await ben.keyboard.press('ArrowLeft');
  release();
  await expect(ben.getByText('Hosted by Ana')).toBeVisible();
  await ben.keyboard.type('e');
  await expect(ben.getByLabel('Your name')).toHaveValue('Ben');
  expect(host.room.people).toHaveLength(1);
  host.close();
});

for (const [game, seated] of [
  ['challenge-bingo', 2],
  ['poker', 0],
]) {
  test(`an early tap on Join is kept, and buys nothing unseen, in ${game}`, async ({ newPhone, server }) => {
    const host = await createRoomAsBot(server.url, game, 'Ana');
    const ben = await newPhone({ pristine: true });
    const release = await scan(ben, host.room.id);
    await ben.keyboard.type('Ben');
    await button(ben, 'Join Game').click();
    release();
    await expect(button(ben, 'Menu')).toBeVisible();
    await host.until(({ people }) => people[1]?.name === 'Ben');
    expect(host.room.players).toHaveLength(seated);
    await expect(ben.locator('#early')).toHaveCount(0);

    // Someone who is in already is not asked again.
    await ben.route('**/_app/**', () => undefined);
    await ben.reload({ waitUntil: 'commit' });
    await expect(ben.locator('noscript')).toBeAttached();
    await expect(ben.locator('#early')).toHaveCount(0);
    host.close();
  });
}

test('the early form gives way to a refusal', async ({ newPhone }) => {
  for (const code of ['BCDFGH', 'AAAAAA']) {
    const ben = await newPhone({ pristine: true });
    (await scan(ben, code))();
    await expect(ben.getByText('Game not found').first()).toBeVisible();
    await expect(ben.getByLabel('Your name')).toHaveCount(0);
  }
});

test('a name outlasts the reload that follows a cut', async ({ browser, server }) => {
  const host = await createRoomAsBot(server.url, 'challenge-bingo', 'Ana');
  const ben = await browser.newPage({ serviceWorkers: 'block' });
  for (const cut of ['**/_app/**', '**/api/health']) await ben.route(cut, (route) => route.abort());
  await ben.goto(`${server.url}/game/${host.room.id}`);
  await ben.getByLabel('Your name').fill('Ben');
  await ben.unrouteAll();
  await expect(ben.getByText('Hosted by Ana')).toBeVisible();
  await expect(ben.getByLabel('Your name')).toHaveValue('Ben');
  await ben.close();
  host.close();
});
