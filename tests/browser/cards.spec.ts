import { LONGEST_QR_LINK } from '#app/games/challenge-bingo/cards/link.ts';
import { challengesOf, PACKS } from '#shared/games/challenge-bingo/packs/index.ts';
import { cameraShowing } from '../support/fake-camera.ts';
import { startServer } from '../support/server.ts';
import { AWKWARD, layoutOf, listText } from './cards-steps.ts';
import { expect, test } from './fixtures.ts';
import { button, expectMarks, installed, link, squares, tapSquares } from './steps.ts';

const textsOn = (tiles) => tiles.evaluateAll((all) => all.map((tile) => tile.ariaLabel));
const MARGINS = { top: '0.5in', bottom: '0.5in', left: '0.4in', right: '0.4in' };
const SIGHTS = challengesOf(PACKS['road-trip']).map(({ text }) => text);

async function invitation(page) {
  await button(page, 'Invite').click();
  const label = await page.getByRole('img', { name: 'QR code for' }).getAttribute('aria-label');
  await button(page, 'Close').click();
  return label.replace('QR code for ', '');
}

test('with the server stopped, a second phone scans the first and they play to a win', async ({
  newPhone,
  playwright,
  launchOptions,
}, testInfo) => {
  const server = await startServer();
  const film = testInfo.outputPath('camera.y4m');
  await using browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, ...(await cameraShowing('Nothing yet', film))],
  });
  const options = { baseURL: server.url, serviceWorkers: 'allow' };
  const [ana, ben] = await Promise.all([newPhone(options), browser.newPage(options)]);
  try {
    await Promise.all([ana, ben].map((page) => page.goto('/').then(() => installed(page))));
  } finally {
    await server.stop();
  }

  // The longest list that is offered as a QR code.
  const playAt = (length) =>
    `/cards#play&set=12345&size=5&win=line&list=${listText(SIGHTS.slice(0, length))}`;
  const tooMany = SIGHTS.findIndex((_, length) => (server.url + playAt(length)).length > LONGEST_QR_LINK);
  await ana.goto(playAt(tooMany));
  await button(ana, 'Invite').click();
  await expect(ana.getByRole('alert')).toContainText('too long for a QR code');
  await ana.goto(`/cards#${listText(SIGHTS.slice(0, tooMany - 1))}`);
  await link(ana, 'Play on phones').click();
  const url = await invitation(ana);

  await cameraShowing(url, film);
  await ben.reload();
  await button(ben, 'Scan QR code').click();
  await expectMarks(ben, []);
  const card = await textsOn(squares(ben));
  expect(card).not.toEqual(await textsOn(squares(ana)));

  await tapSquares(ana, [3]);
  await tapSquares(ben, [0, 1, 2, 3]);
  // A reload, opening the app afresh, and the phone's own camera all lead back to the same card.
  for (const open of [
    () => ben.reload(),
    () => ben.goto('/'),
    () => ben.goto('about:blank').then(() => ben.goto(url)),
  ]) {
    await open();
    await expectMarks(ben, [0, 1, 2, 3]);
    expect(await textsOn(squares(ben))).toEqual(card);
  }
  await expect(ben.getByRole('heading', { name: '1 to go' })).toBeVisible();
  await tapSquares(ben, [4]);
  await ben.reload();
  await expect(ben.getByRole('heading', { name: 'Bingo!' })).toBeVisible();
  await ana.reload();
  await expectMarks(ana, [3]);

  await button(ben, 'Next round').click();
  await button(ben, 'Take a new card').click();
  await expect(ben.getByText('Round 2')).toBeVisible();
  await expectMarks(ben, []);
  expect(await textsOn(squares(ben))).not.toEqual(card);
});

test('printed cards fill A4 and Letter pages, and the numbers on one bring it back', async ({ newPhone }) => {
  const page = await newPhone({ pristine: true });
  await page.goto(`/cards#${listText(AWKWARD)}`);
  await page.getByLabel('Set number').fill('20461');
  await expect(page).toHaveURL(/set=20461/);
  await link(page, 'Print cards').click();
  await page.setViewportSize({ width: 320, height: 640 });
  const bottoms = await page
    .locator('.fields .input')
    .evaluateAll((boxes) => boxes.map((box) => Math.round(box.getBoundingClientRect().bottom)));
  expect(bottoms[1]).toBe(bottoms[0]);
  await page.getByLabel('Cards', { exact: true }).fill('1001');
  await expect(page.getByRole('alert')).toContainText('Print 1 to 1,000 cards');
  await page.getByLabel('Cards', { exact: true }).fill('7');
  await page.getByLabel('First card').fill('101');

  for (const [perPage, pages] of [
    ['1', 7],
    ['2', 4],
    ['4', 2],
  ]) {
    await page.getByLabel('On a page').selectOption(perPage);
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format, margin: MARGINS });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(pages + 1);
    }
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('listitem')).toHaveCount(AWKWARD.length);
  const printed = await layoutOf(
    page.getByRole('article').filter({ hasText: 'Card 107' }).locator('.squares > div'),
  );
  expect(printed.filter(({ edge, lines }) => edge < 2 || lines.at(-1).endsWith('…'))).toEqual([]);
  await page.emulateMedia({ media: 'screen' });

  await page.goto('/');
  await link(page, 'Bingo cards').click();
  await page.getByLabel('Card number').fill('107');
  const seen = await textsOn(page.getByRole('group', { name: 'Card 107' }).getByRole('img'));
  expect(seen).toEqual(printed.map(({ lines }) => lines.join('').replaceAll('-', '')));

  await page.getByLabel('List').selectOption('Classic 75 balls');
  await page.getByLabel('Card number').fill('0');
  await expect(page.getByText('Type a card number from 1 to 99,999.')).toBeVisible();
  await page.goto(`/cards#${listText(AWKWARD).slice(0, -9)}`);
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
});
