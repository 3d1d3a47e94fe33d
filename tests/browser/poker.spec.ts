import { expect, test } from './fixtures.ts';
import {
  botPlays,
  heading,
  expectToFit,
  openTable,
  pot,
  pressByKeyboard,
  seat,
  seatBot,
  stacks,
  startingWith,
} from './poker-steps.ts';
import { button, joinGame, openMenu } from './steps.ts';

test('a three-way all-in splits its side pot, and undo goes back across the payout', async ({
  newPhone,
  newBot,
}) => {
  const [ana, ben] = [await newPhone(), await newPhone()];
  const code = await openTable(ana, 'Ana');
  await joinGame(ben, code, 'Ben');
  const cy = await seatBot(newBot, code, 'Cy', 100);
  await button(ana, 'Deal first hand').click();
  await startingWith(ana, 'Raise').click();
  await button(ana, '1,000 All-in').click();
  await expect(heading(ana, 'All-in for 1,000?')).toBeVisible();
  await button(ana, 'Go all-in').click();
  await button(ben, 'Call 995 all-in').click();
  await expect(heading(ben, 'All-in for 995?')).toBeVisible();
  await button(ben, 'Go all-in').click();
  await botPlays(cy, 'call');
  await expect(ben.getByText('Main pot 300 · Side pot 1,800')).toBeVisible();
  await expect(ben.getByText('Deal the flop, turn and river, then show your cards')).toBeVisible();

  await seat(ana, 'Cy').click();
  await expect(heading(ana, 'Side pot: who wins?')).toBeVisible();
  await seat(ana, 'Ana').click();
  await seat(ana, 'Ben').click();
  await pot(ana).click();
  await expect(ana.getByRole('dialog')).toContainText(/Best hand.*Cy.*\+300.*Tie.*Ben.*\+900.*Ana.*\+900/s);
  await button(ana, 'Close').click();
  await button(ana, 'Pay 2,100').click();
  await expect.poll(() => stacks(cy)).toEqual([900, 900, 300]);

  await cy.must('rebuy', { amount: 500 });
  await button(ana, 'Undo').click();
  await expect(ana.getByRole('dialog')).toContainText(/Cy.* 500/);
  await button(ana, 'Go further back').click();
  await ana.getByRole('button', { name: /Awarded by/ }).click();
  await expect(ana.getByRole('dialog', { name: 'Undo this?' })).toContainText('Cy’s top-up of 500');
  await button(ana, 'Undo 2 steps').click();
  await expect.poll(() => [cy.room.phase, ...stacks(cy)]).toEqual(['showdown', 0, 0, 0]);
  await button(ana, 'Back to the table').click();

  await seat(ana, 'Ana').click();
  await seat(ana, 'Ben').click();
  await pot(ana).click();
  await button(ana, 'Split unevenly').last().click();
  await ana.getByRole('textbox', { name: 'Ana' }).fill('1,300');
  await expect(ana.getByRole('textbox', { name: 'Ben' })).toHaveValue('500');
  await button(ana, 'Use this split').click();
  await button(ana, 'Pay 2,100').click();
  await button(ana, 'Enter again').click();
  await expect.poll(() => stacks(cy)).toEqual([1450, 650, 500]);
});

test('a double tap acts once, and an open question does not outlive its turn', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone({ realTime: true });
  const code = await openTable(ana, 'Ana');
  const ben = await seatBot(newBot, code, 'Ben');
  await button(ana, 'Seat order and dealer').click();
  await ana.getByLabel('Who deals first?').selectOption('Ben');
  await button(ana, 'Save').click();
  await button(ana, 'Deal first hand').click();
  await botPlays(ben, 'call');

  // The big blind is last before the flop and first after it, so Check is back under the same finger.
  await expect(button(ana, 'Check')).toBeEnabled();
  await button(ana, 'Check').evaluate(async (check) => {
    const { x, y } = check.getBoundingClientRect();
    const tap = () =>
      document
        .elementFromPoint(x + 20, y + 20)
        .closest('button')
        .click();
    tap();
    tap();
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => check.isConnected || resolve(watcher.disconnect()));
      watcher.observe(document.body, { childList: true, subtree: true });
    });
    tap();
  });
  await button(ana, 'Fold').click();
  await expect(heading(ana, 'Fold when checking is free?')).toBeVisible();
  expect(ben.room).toMatchObject({ phase: 'flop', actionSeat: 1 });
  await expect(ana.getByText('so that tap was not used')).toBeHidden();

  await ben.must('leave_seat');
  await expect(heading(ana, 'Ana wins 20')).toBeVisible();
  await expect(ana.getByRole('dialog')).toBeHidden();
});

test('a hand is played on one device by keyboard alone', async ({ newPhone }) => {
  const page = await newPhone({ hasTouch: false, isMobile: false });
  const press = (words) => pressByKeyboard(page, startingWith(page, words));
  await page.goto('/play?game=poker');
  await page.getByLabel('Player 1').fill('Ana');
  await page.getByLabel('Player 2').fill('Ben');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'What are the stakes?')).toBeVisible();
  await page.getByLabel('Small blind').fill('10');
  await expect(page.getByLabel('Big blind')).toHaveValue('20');
  await press('Open the table');
  await press('Deal first hand');

  await press('Raise');
  await expect(button(page, 'Raise to 40')).toBeEnabled();
  await press('More');
  await expect(button(page, 'Raise to 50')).toBeVisible();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('1000\n');
  await press('Go all-in');
  await expect(heading(page, 'Ben’s turn')).toBeVisible();
  await press('Call 980');
  await press('Go all-in');
  await press('Ben');
  await press('Pay 2,000');
  await expect(heading(page, 'Ben wins 2,000')).toBeVisible();
});

test('a seven-handed hand takes its host six taps: four bets, the winner, and paying and dealing', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone();
  const code = await openTable(ana, 'Ana');
  const bots = [];
  for (const name of ['Ben', 'Cy', 'Di', 'Eli', 'Flo', 'Gus']) bots.push(await seatBot(newBot, code, name));
  const [ben, cy] = bots;
  await button(ana, 'Deal first hand').click();
  await ana.evaluate(() => {
    window.taps = 0;
    addEventListener('click', () => window.taps++);
  });

  for (const bot of bots.slice(2)) await botPlays(bot, 'call');
  await button(ana, 'Call 10').click();
  await botPlays(ben, 'call');
  await botPlays(cy, 'check');
  for (const street of ['Flop', 'Turn', 'River']) {
    for (const bot of bots) await botPlays(bot, 'check');
    await expect(pot(ana)).toContainText(street);
    await button(ana, 'Check').click();
  }
  await expect(heading(ana, 'Tap the winner')).toBeVisible();
  await seat(ana, 'Di').click();
  await button(ana, 'Pay and deal').click();
  await expect(ana.getByText('Di wins 70')).toBeVisible();
  expect(ben.room).toMatchObject({ handNumber: 2, phase: 'preflop' });
  expect(await ana.evaluate(() => window.taps)).toBe(6);

  await test.step('a tap on a seat acts for that player, and buys them chips', async () => {
    await seat(ana, 'Eli').click();
    await startingWith(ana, 'Raise').click();
    await button(ana, '30 3× BB').click();
    await expect(ana.getByText('Eli raises to 30.').first()).toBeVisible();
    await seat(ana, 'Gus').click();
    await button(ana, 'Rebuy or top up').click();
    await button(ana, 'Buy 1,000 chips').click();
    await ben.until(({ players }) => players[6].pendingChips === 1000);
  });

  await test.step('a guest can do nothing for another player, and picks their own chair', async () => {
    const hal = await joinGame(await newPhone(), code, 'Hal');
    await seat(hal, 'Flo').click();
    await expect(hal.getByRole('dialog', { name: 'Flo' }).getByRole('button')).toHaveCount(1);
    await button(hal, 'Close').click();
    await button(hal, 'Pick my chair').click();
    await button(hal, 'Ben').click();
    await expect(button(hal, 'Pick my chair')).toBeHidden();
    await openMenu(ana, 'Misdeal or reset');
    await startingWith(ana, 'Cancel this hand').click();
    await ben.until(({ players }) => players[2].username === 'Hal');
  });
});

test('ten players with the longest names fit every screen, and nobody waits on a dead phone', async ({
  newPhone,
  newBot,
}) => {
  const host = await newPhone({ viewport: { width: 360, height: 640 } });
  const code = await openTable(host, 'Wilhelmina Featherstoneh');
  const names = [
    ...['Al-Rashid', 'Al-Rahman', 'Abdullah Khan', 'Abdullah Shah'].map((rest) => `Mohammed ${rest}`),
    ...[12, 13, 22, 23].map((end) => `${'W'.repeat(22)}${end}`),
    'Wilhelmina Fotherington',
  ];
  const bots = [];
  for (const name of names) bots.push(await seatBot(newBot, code, name, 25_000));

  await button(host, 'Deal first hand').click();
  await botPlays(bots[2], 'raise', 880);
  await button(host, 'Call 880 in advance').click();
  await expect(button(host, 'Call 880 on my turn')).toBeVisible();
  for (const bot of [...bots.slice(3), bots[0]]) await botPlays(bot, 'call');
  bots[1].close();
  await expect(heading(host, /Waiting for Mo.*hman \(away\)/)).toBeVisible();
  await expect(host.getByText(/^Mo.*shid calls 875\.$/)).toBeVisible();
  await expectToFit(host);
  await button(host, 'Act for them').click();
  await button(host, 'Call 870').click();
  await expect(host.getByText('Deal the flop', { exact: true })).toBeVisible();

  await openMenu(host, 'Misdeal or reset');
  await startingWith(host, 'Skip to the showdown').click();
  for (const name of names.slice(0, 4)) await seat(host, name).click();
  await expectToFit(host);
  await button(host, 'Pay 8,800').click();
  await expect(heading(host, / win$/)).toHaveText('4 players win');
  for (const name of names.slice(0, 4)) await expect(seat(host, name).locator('..')).toContainText('+2,200');
  await startingWith(host, 'Just in case').click();
  await button(host, 'Close').click();
  await expectToFit(host);
  await openMenu(host, 'Table settings');
  await expect(host.getByLabel('Smallest chip')).toHaveValue('5');
});
