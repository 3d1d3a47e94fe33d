import { PACKS } from '#shared/games/challenge-bingo/packs/index.ts';
import { AWKWARD, layoutOf, listText } from './cards-steps.ts';
import { expect, test } from './fixtures.ts';
import { button, expectMarks, squares, startWithBot } from './steps.ts';

const SMALL_PHONE = { width: 320, height: 568 };
const playAt = (source, size = 5) => `/cards#play&set=12345&size=${size}&win=line&${source}`;

async function expectReadable(page, mayBeCut = []) {
  await expect(squares(page).first().locator('.lines')).toBeVisible();
  const tiles = await layoutOf(squares(page));
  expect(new Set(tiles.map(({ size }) => size)).size).toBeLessThanOrEqual(2);
  expect(tiles.filter(({ edge, size, wrapsAgain }) => edge < 2.5 || size < 9 || wrapsAgain)).toEqual([]);
  // A line ends at a space or a hyphen, unless its script has neither.
  const broken = ({ lines }) => lines.slice(0, -1).some((line) => /[a-z]$/i.test(line));
  const cut = ({ name, lines }) => lines.join('').replaceAll('-', '') !== name.replaceAll('-', '');
  expect(tiles.filter((tile) => broken(tile) || (cut(tile) && !mayBeCut.includes(tile.name)))).toEqual([]);
}

test('the longest challenges of every pack fit a small phone whole', async ({ newPhone }) => {
  const page = await newPhone({ viewport: SMALL_PHONE });
  for (const { easy, medium, hard } of Object.values(PACKS)) {
    const longestWord = (text) => Math.max(...text.split(' ').map(({ length }) => length));
    const all = [...easy, ...medium, ...hard];
    const wordy = all.toSorted((a, b) => longestWord(b) - longestWord(a)).slice(0, 10);
    const texts = [...new Set([...wordy, ...all.toSorted((a, b) => b.length - a.length)])].slice(0, 25);
    await page.goto(playAt(`list=${listText(texts)}`));
    await expect(button(page, texts[0])).toBeVisible();
    await expectReadable(page);
  }
});

test('long words get hyphens, and Chinese and Thai wrap, at every size of board', async ({ newPhone }) => {
  const page = await newPhone({ viewport: { width: 360, height: 640 } });
  for (const size of [5, 4, 3]) {
    await page.goto(playAt(`list=${listText(AWKWARD.slice(0, size * size))}`, size));
    await expect(squares(page)).toHaveCount(size * size);
    await expectReadable(page, AWKWARD.slice(5, 7));
  }
});

test('at 320 px with 200% text, Large text shows whole challenges and keeps its buttons', async ({
  newPhone,
  newBot,
}) => {
  const page = await newPhone({ pristine: true, viewport: SMALL_PHONE });
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = '200%')),
  );
  const rows = page.getByRole('list', { name: 'Your challenges' }).getByRole('button');

  async function expectWholeRows(buttons) {
    await expect(rows.locator('.lines')).toHaveCount(25);
    const laidOut = await layoutOf(rows);
    expect(
      laidOut.filter(({ size, edge, lines }) => size < 32 || edge < 4 || lines.at(-1).endsWith('…')),
    ).toEqual([]);
    for (const name of buttons) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }

  await startWithBot(page, newBot);
  await expectWholeRows(['Menu', 'Large text']);
  const heights = await rows.evaluateAll((all) => all.map((row) => row.offsetHeight));
  const tallest = heights.indexOf(Math.max(...heights));
  await rows.nth(tallest).click();
  await expect(rows.nth(tallest)).toBeInViewport({ ratio: 0.99 });
  await expectMarks(page, [tallest]);

  await page.goto(playAt(`list=${listText(AWKWARD)}`));
  await expectWholeRows(['Invite', 'Large text', 'Next round']);
});

test('a still finger marks once as it lifts, and one that slides or holds marks nothing', async ({
  newPhone,
}) => {
  const page = await newPhone({ pristine: true });
  await page.goto(playAt('pack=office'));
  await squares(page).first().click({ trial: true });
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function press(place) {
    const { x, y } = await squares(page).nth(place).boundingBox();
    await touch('touchStart', { x: x + 10, y: y + 30 });
    return { x: x + 50, y: y + 30 };
  }
  await page.evaluate(() => addEventListener('mousedown', () => (window.wasLeftToTheBrowser = true)));
  await press(1);
  await touch('touchEnd');
  await expectMarks(page, [1]);
  expect(await page.evaluate(() => window.wasLeftToTheBrowser)).toBeUndefined();

  await touch('touchMove', await press(2));
  await touch('touchEnd');
  await press(3);
  await expect(page.getByRole('dialog', { name: 'Square 4' })).toBeVisible();
  await touch('touchEnd');
  await button(page, 'Close').click();
  await expectMarks(page, [1]);
});
