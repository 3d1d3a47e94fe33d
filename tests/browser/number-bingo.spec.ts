import { expect, test } from './fixtures.ts';
import { callFirst, card, expectCalled } from './number-steps.ts';
import { button, createGame, joinGame, openMenu } from './steps.ts';

async function tapCard(page, places) {
  for (const place of places) await card(page).nth(place).click();
}

test('three phones play to a win while the host’s phone is gone', async ({ newPhone, newBot }) => {
  const [ana, ben, cy, di] = await Promise.all([newPhone(), newPhone(), newPhone(), newPhone()]);
  const code = await createGame(ana, 'Ana', 'Number Bingo');
  await expect(button(ana, 'Start Game')).toBeDisabled();
  const phones = {
    p2: await joinGame(ben, code, 'Ben'),
    p3: await joinGame(cy, code, 'Cy'),
    p4: await joinGame(di, code, 'Di'),
  };
  const watcher = await newBot(code);
  await button(ana, 'Start Game').click();
  await watcher.until(({ status }) => status === 'playing');
  await ana.close();

  // Half a minute really passes: the room's alarm appoints the stand-in.
  await expect(cy.getByText('Ben stands in while Ana is away.')).toBeVisible({ timeout: 45_000 });
  while (watcher.room.onTurn) {
    const { onTurn } = watcher.room;
    if (phones[onTurn]) await expectCalled(cy, await callFirst(phones[onTurn]));
    else await button(di, 'Skip Ana').click();
    await watcher.until((room) => room.onTurn !== onTurn);
  }

  // Ana's card is crossed off too, so it can be the only one to win. Then nobody presses, and the alarm ends it.
  for (const page of [ben, cy, di]) {
    await expect(page.getByText(/Someone has bingo!|WINS?!|YOU WON!/)).toBeVisible();
    if (!(await button(page, 'BINGO!').isVisible())) continue;
    await button(page, 'BINGO!').click();
    await expect(page.getByText('YOU WON!')).toBeVisible();
    break;
  }
  await watcher.until(({ result }) => result);
  for (const page of [ben, cy, di]) await expect(page.getByRole('img', { name: /’s card$/ })).toHaveCount(4);
  await expect(di.getByRole('list', { name: 'Podium' })).toContainText('1 win');

  const lastCard = watcher.room.result.cards.p3;
  await button(ben, 'Play Again').click();
  await expect(card(cy)).toHaveCount(25);
  expect((await card(cy).allInnerTexts()).map(Number)).not.toEqual(lastCard);
  await expect(cy.getByText('No calls yet')).toBeVisible();
});

test('a card is laid out by hand, the rest is filled in, and calls are spoken', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone({ pristine: true, viewport: { width: 360, height: 640 } });
  await ana.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });
  const code = await createGame(ana, 'Ana', 'Number Bingo');
  await button(ana, 'Lay out your card').click();
  await expect(card(ana)).toHaveCount(25);
  const dealt = await card(ana).allInnerTexts();
  await button(ana, 'Done').click();
  await button(ana, 'Shuffle').click();
  await expect(card(ana)).toHaveCount(25);
  await expect(card(ana)).not.toHaveText(dealt);
  const [first, second] = await card(ana).allInnerTexts();
  await tapCard(ana, [0, 1]);
  await expect.poll(async () => (await card(ana).allInnerTexts()).slice(0, 2)).toEqual([second, first]);

  await button(ana, 'Clear').click();
  const before = await card(ana).first().boundingBox();
  const ben = await newBot(code, 'Ben');
  // 3 lands on the wrong square, and is moved.
  await tapCard(ana, [12, 0]);
  await card(ana).nth(23).dblclick();
  await expect(ana.getByText('Tap a square for 4')).toBeVisible();
  await ana.waitForTimeout(350);
  await tapCard(ana, [23, 24]);
  expect(await card(ana).first().boundingBox()).toEqual(before);
  for (const place of [0, 24]) await expect(card(ana).nth(place)).toBeInViewport({ ratio: 1 });
  await button(ana, 'Close').click();
  await ben.must('lay_out_card', { card: Array(25).fill(null) });
  await expect(ana.getByRole('listitem').filter({ hasText: 'Ben' })).toContainText('Laying out a card');
  await button(ana, 'Start Game').click();
  await expect(ana.getByRole('heading', { name: /^Still laying out: .?Ben.?$/ })).toBeVisible();
  await button(ana, 'Start anyway').click();
  await expect(ana.getByText('the rest was filled at random').first()).toBeVisible();
  await ben.until(({ status }) => status === 'playing');
  await expect(ana.getByText('No calls yet')).toBeVisible();
  const numbers = (await card(ana).allInnerTexts()).map(Number);
  expect([numbers[12], numbers[0], numbers[24], new Set(numbers).size]).toEqual([1, 2, 3, 25]);

  await openMenu(ana);
  await ana.getByLabel('Speak the calls').check();
  if (ben.room.onTurn === ben.id) await button(ana, 'Close').click();
  else await button(ana, 'Skip Ana').click();
  await ben.until(({ onTurn }) => onTurn === ben.id);
  await expect(card(ana).and(ana.locator(':enabled'))).toHaveCount(0);
  await ben.must('call_number', { number: 17 });
  await expect(ana.getByText('Ben called 17')).toBeVisible();
  await expect(card(ana).and(ana.locator(':enabled'))).toHaveCount(24);
  await expect(ana).toHaveTitle(/^Your turn!/);
  expect(await ana.evaluate(() => window.spoken.at(-1))).toBe('17');
  expect(await ana.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
});
