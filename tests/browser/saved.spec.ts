import { globSync, readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import { button, expectMarks, tapSquares } from './steps.ts';

async function openSaved(newPhone, path) {
  const { at, storage } = JSON.parse(readFileSync(path, 'utf8'));
  const page = await newPhone();
  await page.clock.install({ time: at });
  await page.goto('/create');
  await page.evaluate((saved) => Object.assign(localStorage, saved), storage);
  await page.goto('/');
  await expectMarks(page, [0, 1, 2, 3]);
  return page;
}

for (const path of globSync('tests/fixtures/app-*.json')) {
  test(`${path} opens with its game, its list and its settings`, async ({ newPhone }) => {
    const page = await openSaved(newPhone, path);
    await expect(button(page, 'Large text')).toHaveAttribute('aria-pressed', 'true');
    await tapSquares(page, [4]);
    await button(page, 'Lobby').click();
    await button(page, 'Your own list').click();
    await expect(button(page, 'Sheep number 0 and 24 more')).toBeVisible();
  });
}

test('a game on a device whose storage fills up says so, and keeps what was played', async ({ newPhone }) => {
  const page = await openSaved(newPhone, 'tests/fixtures/app-1.json');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await tapSquares(page, [9]);
  await expect(page.getByText('storage is full')).toBeVisible();
  await page.reload();
  await tapSquares(page, [10]);
  await expectMarks(page, [0, 1, 2, 3, 10]);
});
