import { STRETCHED, wordsIn } from '../support/words.ts';
import { expect, test } from './fixtures.ts';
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
  // The bots' names are the same in every language.
  expect((await page.locator('main').innerText()).replace(/Robo|Pixel/g, '')).not.toMatch(/[a-z]{2}/);

  await installed(page);
  const preloaded = await page.locator('link[href*="/text/"]').first().getAttribute('href');
  expect(await page.evaluate(async (path) => Boolean(await caches.match(path)), preloaded)).toBe(false);
});
