import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const squares = (page, group = 'Your board') =>
  page.getByRole('group', { name: group }).getByRole('button');

/** Returns the new room's code. */
export async function createGame(page, name, game = 'Challenge Bingo') {
  await page.goto(`/create`);
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('radio', { name: game }).check();
  await button(page, 'Create').click();
  await expect(button(page, 'Menu')).toBeVisible();
  return page.url().slice(-6);
}

export async function joinGame(page, code, name, action = 'Join Game') {
  await page.goto(`/game/${code}`);
  await page.getByLabel('Your name').fill(name);
  await button(page, action).click();
  await expect(button(page, 'Menu')).toBeVisible();
  return page;
}

/** Unfolds whichever row holds the entry, and taps it. With no entry, it unfolds the room's own rows. */
export async function openMenu(page, entry?) {
  await button(page, 'Menu').click();
  const menu = page.getByRole('dialog', { name: 'Menu' });
  if (!entry) return menu.getByText('More', { exact: true }).click();
  const row = menu.getByRole('button', { name: entry, exact: true, includeHidden: true });
  await row.evaluate((button) => button.closest('details')?.setAttribute('open', ''));
  await row.click();
}

export async function switchTo(page, game) {
  await openMenu(page, 'Switch game');
  await page.getByRole('radio', { name: game }).check();
  await button(page, `Play ${game}`).click();
}

/** The places of the marked squares, once the server has confirmed every one. */
export async function expectMarks(page, places) {
  const confirmed = (tiles) =>
    tiles.flatMap((tile, place) => {
      if (tile.matches('.pending')) return `${place} pending`;
      return tile.ariaPressed === 'true' ? place : [];
    });
  await expect(squares(page)).toHaveCount(25);
  await expect.poll(() => squares(page).evaluateAll(confirmed)).toEqual(places);
}

export async function tapSquares(page, places) {
  for (const place of places) await squares(page).nth(place).click();
}

/** Resolves once the app could open with no network. */
export async function installed(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    polling: 100,
  });
}

/** As when the phone is locked or unlocked. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

export async function expectAccessible(page) {
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}

/** Challenge Bingo in play between this page, as Ana, and a bot called Ben. */
export async function startWithBot(page, newBot) {
  const code = await createGame(page, 'Ana');
  const ben = await newBot(code, 'Ben');
  await button(page, 'Play with 2').click();
  await expectMarks(page, []);
  return { code, ben };
}
