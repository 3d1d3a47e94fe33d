import { encodeList } from '#app/games/challenge-bingo/lists/list-link.ts';
import { workbook } from '../support/workbook.ts';
import { expect, test } from './fixtures.ts';
import { button, createGame, expectMarks, installed, link, squares } from './steps.ts';

const SMALL = { viewport: { width: 320, height: 568 } };
const linesOf = (length) => Array.from({ length }, (_, index) => `Café number ${index}`);
const box = (page) => page.getByLabel('Paste or type');
const titled = (page, title) => page.getByRole('button', { name: new RegExp(`^${title}`) });
const expectCount = (page, count) =>
  expect(page.getByText(`${count} challenges`, { exact: true })).toBeVisible();
const openFile = (page, name, buffer) =>
  page.getByLabel('Open a file').setInputFiles({ name, mimeType: '', buffer });

test('a list of one’s own is previewed, played, kept and exported', async ({ newPhone, newBot }) => {
  const ana = await newPhone(SMALL);
  const code = await createGame(ana, 'Ana');
  const wordy = 'OXYPHENBUTAZONE <b>is</b> played across three triple word squares, or so they say';
  const lines = [wordy, '=1+1', ...linesOf(23)];
  await button(ana, 'Your own list').click();
  await box(ana).fill(`a${'\u0301\u0316'.repeat(100_000)}`);
  await expect(ana.getByText('Over 120 characters')).toBeVisible();
  expect(await box(ana).inputValue()).toHaveLength(131);
  await box(ana).fill(linesOf(7).join('\n'));
  await expect(ana.getByText('The smallest board needs 8. Add 1 more.')).toBeVisible();
  await expect(button(ana, 'Use this list')).toBeDisabled();

  const bullets = [...lines, '', lines[2]].map((line) => line && `• ${line}`).join('\r\n');
  await openFile(ana, 'Cafés.txt', Buffer.from(`\ufeff${bullets}`, 'utf16le'));
  await expectCount(ana, 25);
  await expect(ana.locator('s')).toHaveText([lines[2]]);
  await openFile(ana, 'old.csv', Buffer.from('Café', 'latin1'));
  await expect(ana.getByRole('alert')).toContainText('older encoding');
  await button(ana, 'Use this list').click();
  await expect(ana.getByRole('dialog')).toBeHidden();

  await ana.reload();
  await button(ana, 'Your own list').click();
  await titled(ana, 'Cafés').click();
  const [download] = await Promise.all([ana.waitForEvent('download'), button(ana, 'Export').click()]);
  expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toContain("'=1+1");
  await button(ana, 'Close').click();
  await newBot(code, 'Ben');
  await button(ana, 'Play with 2').click();
  await expectMarks(ana, []);
  const dealt = await squares(ana).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
  expect(dealt.toSorted()).toEqual(lines.toSorted());

  await ana.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await ana.getByRole('button', { name: wordy }).first().click({ button: 'right' });
  const large = ana.getByRole('dialog').getByText(wordy);
  expect(await large.evaluate((text) => text.scrollWidth <= text.clientWidth)).toBe(true);
  await expectMarks(ana, []);
});

test('with no room and no network, a workbook becomes a list that is edited, restored and shared', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone({ ...SMALL, serviceWorkers: 'allow' });
  await ana.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await ana.goto('/');
  await installed(ana);
  await ana.context().setOffline(true);
  await link(ana, 'Bingo lists').click();

  const answers = [
    ['Name', 'Suggestion'],
    ...[...linesOf(8), 'Free'].map((line, n) => [`Guest ${n % 3}`, line]),
  ];
  // A sheet this large is one that the unzipper would hand to a worker.
  await openFile(ana, 'Wedding.xlsx', workbook({ Answers: answers, Notes: [['note '.repeat(150_000)]] }));
  await expectCount(ana, 8);
  await expect(ana.getByText('Free centre', { exact: true })).toBeVisible();
  await expect(ana.getByText('Fills a 3×3 board with a free centre.')).toBeVisible();
  await ana.getByRole('radio', { name: 'Name' }).check();
  await expectCount(ana, 3);
  await ana.getByRole('radio', { name: 'Suggestion' }).check();
  await ana.getByLabel('First row is a header').uncheck();
  await ana.reload();
  await expectCount(ana, 9);
  await ana.getByRole('checkbox', { name: 'Suggestion' }).uncheck();
  await button(ana, 'Save').click();

  await button(ana, 'Edit').click();
  await openFile(ana, 'other.txt', Buffer.from(linesOf(20).join('\n')));
  await expectCount(ana, 20);
  await button(ana, 'Undo').click();
  await expectCount(ana, 8);
  await box(ana).fill(linesOf(16).join('\n'));
  await button(ana, 'Save').click();
  await button(ana, 'All lists').click();
  await expect(titled(ana, 'Wedding')).toHaveText([/16 challenges/]);
  await titled(ana, 'Wedding').click();
  await button(ana, 'Delete').click();
  await expect(titled(ana, 'Wedding')).toHaveCount(0);
  await button(ana, 'Undo').click();
  await button(ana, 'Undo').click();
  await titled(ana, 'Wedding').click();
  await expectCount(ana, 8);
  await button(ana, 'Share').click();
  const url = await ana.evaluate(() => window.shared);

  const ben = await newPhone(SMALL);
  await ben.goto(url.slice(0, -9));
  await expect(ben.getByRole('alert')).toContainText('cut short');
  await ben.goto(url);
  await expect(ben.getByRole('list', { name: 'Challenges' }).getByRole('listitem')).toHaveText([
    'Free centre',
    ...linesOf(8),
  ]);
  await ben.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await button(ben, 'Save to your lists').click();
  await expect(ben.getByRole('alert')).toContainText('storage is full');
  await ben.reload();
  await expect(box(ben)).toBeVisible();
  await ben.goto(url);
  await button(ben, 'Save to your lists').click();
  await expect(titled(ben, 'Wedding')).toHaveCount(1);
  await ben.goto(url);
  await button(ben, 'Already saved: see your lists').click();
  await expect(titled(ben, 'Wedding')).toHaveCount(1);

  await newBot(await createGame(ben, 'Ben'), 'Cy');
  await button(ben, 'Your own list').click();
  await button(ben, 'Use Wedding').click();
  await expect(ben.getByRole('option', { selected: true, name: 'Wedding' })).toBeAttached();
  await button(ben, 'Play with 2').click();
  await expect(squares(ben)).toHaveCount(9);
});

test('a list shared from localhost links to the address that other phones can reach', async ({
  newPhone,
}) => {
  const ana = await newPhone({ pristine: true });
  await ana.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await ana.route('/api/health', (route) => route.fulfill({ json: { origin: 'http://10.0.0.8:8787' } }));
  const list = encodeList({ title: 'Cafés', challenges: linesOf(9).map((text) => ({ text })) });
  await Promise.all([ana.waitForResponse('/api/health', { timeout: 10_000 }), ana.goto(`/lists#${list}`)]);
  await button(ana, 'Share').click();
  expect(await ana.evaluate(() => window.shared)).toBe(`http://10.0.0.8:8787/lists#${list}`);
});
