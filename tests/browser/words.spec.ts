import { createRoomAsBot } from '../support/bot.ts';
import { STRETCHED, wordsIn } from '../support/words.ts';
import { expect, test } from './fixtures.ts';
import { phoneIn } from './language-steps.ts';
import { installed, link } from './steps.ts';

test('a phone whose language is not offered gets English, preloaded and kept for offline', async ({
  newPhone,
}) => {
  const page = await newPhone({ locale: 'ja-JP', serviceWorkers: 'allow' });
  await page.goto('/');
  await expect(link(page, 'Create Game')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');

  await installed(page);
  const preloaded = await page.locator('link[href*="/text/"]').first().getAttribute('href');
  const kept = await page.evaluate(async (path) => (await caches.match(path))?.text(), preloaded);
  expect(kept).toContain('Join Game');
});

test('the stretched language marks every word on Home, and is not kept', async ({ newPhone }) => {
  const page = await newPhone({ locale: STRETCHED, serviceWorkers: 'allow' });
  await page.goto('/');
  await page.getByRole('link', { name: wordsIn(STRETCHED)('Create Game') }).waitFor();
  // The names of the bots and of the languages are the same for everyone.
  await page.locator('main select').evaluate((picker) => picker.remove());
  expect((await page.locator('main').innerText()).replace(/Robo|Pixel/g, '')).not.toMatch(/[a-z]{2}/);

  await installed(page);
  const preloaded = await page.locator('link[href*="/text/"]').first().getAttribute('href');
  expect(await page.evaluate(async (path) => Boolean(await caches.match(path)), preloaded)).toBe(false);
});

/** Keeps a catalogue on its way until the function that this gives is called. */
async function holdBack(page, area) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(`**/${area}.js`, (route) => promise.then(() => route.continue()));
  return resolve;
}

test('a switch of game in a countdown is told with no English, and nobody was away', async ({
  newPhone,
  newBot,
  server,
}) => {
  const ana = await createRoomAsBot(server.url, 'number-bingo', 'Ana');
  const cy = await newBot(ana.room.id, 'Cy');
  await ana.must('start_game');
  const ben = await phoneIn(newPhone, 'de-DE', { pristine: true });
  await ben.page.goto(`/game/${ana.room.id}`);
  await ben.page.getByRole('button', { name: 'Nur zuschauen' }).click();
  await expect(ben.button('Menu')).toBeVisible();
  await ana.until(({ onTurn }) => onTurn);
  for (let number = 1; ana.room.onTurn; number++) {
    await (ana.room.onTurn === ana.id ? ana : cy).must('call_number', { number });
    await ana.until(({ calledNumbers }) => calledNumbers.length === number);
  }

  const letThrough = await holdBack(ben.page, 'challenge_bingo');
  await ana.must('switch_game', { game: 'challenge-bingo' });
  const news = ben.page.getByRole('status').filter({ hasText: 'beim Zahlen-Bingo gewonnen' });
  await expect(news).toHaveText(/^\s*(Ana|Cy) /);
  await ben.expectNoEnglish();
  letThrough();
  await expect(ben.text('Next up: {0}.', 'Challenge-Bingo')).toBeVisible();
  ana.close();
});

test('cards wait for their pack’s words, and break them by the language’s patterns', async ({ newPhone }) => {
  const page = await newPhone({ pristine: true, locale: 'de-DE', viewport: { width: 320, height: 640 } });
  const letThrough = await holdBack(page, 'pack_*');
  await page.goto('/cards');
  const card = page.getByRole('group', { name: 'Karte 1' });
  await expect(card.locator('.lines').first()).toBeAttached();
  await expect(card).toHaveText(/^\s*(Frei)?\s*$/);
  const patterns = page.waitForResponse('**/text/*/de/hyphens.*');
  letThrough();
  await expect(card).toContainText('Ein');
  await page.getByLabel('Liste').selectOption('party');
  expect((await patterns).ok()).toBe(true);
});
