import { expect, test } from './fixtures.ts';
import {
  button,
  createGame,
  expectMarks,
  link,
  setHidden,
  squares,
  startWithBot,
  tapSquares,
} from './steps.ts';

async function centreOf(target) {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Taps, and taps `next` as soon as it appears. The page's clock is moved by hand in between, so the two
 * are a double tap however slow this machine is.
 */
async function doubleTap(page, first, next) {
  const { x, y } = await centreOf(first);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await page.touchscreen.tap(x, y);
  await expect.poll(() => page.clock.runFor(20).then(() => next.isVisible()), { intervals: [50] }).toBe(true);
  await page.clock.runFor(250);
  const box = await next.boundingBox();
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await page.clock.resume();
}

test('a double tap misses the next page, stage and sheet, and quick marks all count', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone({ realTime: true, reducedMotion: 'reduce' });
  await ana.clock.install();
  await ana.goto('/');
  await doubleTap(ana, link(ana, 'Create Game'), ana.getByRole('radio', { name: 'Poker Chips' }));
  await expect(ana.getByRole('radio', { name: 'Challenge Bingo' })).toBeChecked();

  const ben = await newBot(await createGame(ana, 'Ana'), 'Ben');
  await doubleTap(ana, button(ana, 'Play with 2'), squares(ana).nth(22));
  const points = [];
  for (const place of [0, 1, 2, 3]) points.push(await centreOf(squares(ana).nth(place)));
  for (const { x, y } of points) await ana.touchscreen.tap(x, y);
  await expectMarks(ana, [0, 1, 2, 3]);

  await squares(ana).nth(9).click({ button: 'right' });
  await doubleTap(ana, button(ana, 'Close'), squares(ana).nth(20));
  await expectMarks(ana, [0, 1, 2, 3]);

  await doubleTap(ana, squares(ana).nth(4), button(ana, 'Mis-tap? Take it back'));
  await doubleTap(ana, button(ana, 'Play Again'), squares(ana).nth(22));
  await doubleTap(ana, link(ana, 'Home'), button(ana, 'Stay'));
  await button(ana, 'Stay').click();
  await expectMarks(ana, []);
  expect(ben.room.scores['challenge-bingo']).toEqual({ p1: 1 });
});

test('leaving with taps waiting warns, and they are sent from the home screen', async ({
  newPhone,
  newBot,
  network,
}) => {
  const ana = await newPhone({ baseURL: network.url });
  await ana.goto('/');
  await link(ana, 'Create Game').click();
  await ana.getByLabel('Your name').fill('Ana');
  await button(ana, 'Create').click();
  await expect(button(ana, 'Menu')).toBeVisible();
  const ben = await newBot(ana.url().slice(-6), 'Ben');
  await button(ana, 'Play with 2').click();

  async function leaveWith(places) {
    await expect(squares(ana)).toHaveCount(25);
    network.cut();
    await tapSquares(ana, places);
    await link(ana, 'Home').click();
    await expect(ana.getByRole('alert')).toContainText('2 taps have not reached the table');
    await button(ana, 'Leave').click();
    await expect(link(ana, 'Create Game')).toBeVisible();
  }

  await leaveWith([0, 1]);
  network.restore();
  await ben.until(({ players }) => players[0].marks === 2);
  expect(ben.room.people[0].connectionStatus).not.toBe('connected');

  await ana.getByRole('navigation', { name: 'Recent games' }).getByRole('link').click();
  await leaveWith([7, 8]);
  await ana.goto('about:blank');
  network.restore();
  await ana.goto('/');
  await ben.until(({ players }) => players[0].marks === 4);
});

test('someone who was away is told who won, and a ninth player is promised nothing', async ({
  newPhone,
  newBot,
}) => {
  const [ana, ivy] = await Promise.all([newPhone({ viewport: { width: 360, height: 640 } }), newPhone()]);
  const { code, ben } = await startWithBot(ana, newBot);
  await ivy.goto(`/game/${code}`);
  await expect(ivy.getByRole('alert')).toContainText('be dealt in at the next chance');
  for (const name of ['Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal']) await newBot(code, name);
  await expect(ivy.getByRole('alert')).toContainText('in case someone leaves');
  await ivy.getByLabel('Your name').fill('Ivy');
  await button(ivy, 'Wait for a seat').click();
  await expect(ivy.getByText('All 8 seats are taken.')).toBeVisible();

  await setHidden(ana, true);
  for (const squareIndex of [0, 1, 2, 3, 4]) await ben.must('mark_square', { squareIndex });
  await button(ana, 'Play Again').click();
  await expectMarks(ana, []);
  await setHidden(ana, false);
  await expect(ana.getByText('While you were away: Ben won at Challenge Bingo.')).toBeVisible();
  await button(ana, 'Dismiss').click();
  await expect(ivy.getByText('All 8 seats are taken.')).toBeVisible();
  for (const page of [ana, ivy]) await expect(page.getByText('While you were away')).toHaveCount(0);
});
