import { createRoomAsBot } from '../support/bot.ts';
import { startServer } from '../support/server.ts';
import { expect, test } from './fixtures.ts';
import { callFirst, card, expectCalled } from './number-steps.ts';
import { seatBot, startingWith } from './poker-steps.ts';
import { button, createGame, expectMarks, installed, joinGame, link } from './steps.ts';
import { openMenu, setHidden, squares, switchTo, tapSquares } from './steps.ts';

const seatTab = (page, name) => page.getByRole('group', { name: 'Playing as' }).getByRole('button', { name });

test('one room plays all three games, with a display, a latecomer and a player with no phone', async ({
  newPhone,
  newBot,
  network,
}) => {
  const [ana, ben, cy, tv] = await Promise.all([
    newPhone({ realTime: true }),
    newPhone({ baseURL: network.url }),
    newPhone(),
    newPhone({ viewport: { width: 1920, height: 1080 }, isMobile: false }),
  ]);
  const code = await createGame(ana, 'Ana');
  const watcher = await newBot(code);
  await tv.goto(`/game/${code}/table`);
  await joinGame(ben, code, 'Ben');
  await button(ana, 'Add a player without a phone').click();
  await ana.getByLabel('Their name').fill('Gran');
  await button(ana, 'Add').click();
  await expect(tv.getByRole('listitem')).toHaveText([/Ana/, /Ben/, /Gran/]);

  await button(ana, 'Play with 3').click();
  await joinGame(cy, code, 'Cy', 'Watch and play next');
  await expect(cy.getByText('You are in the next round')).toBeVisible();
  await seatTab(ana, 'Gran').click();
  await tapSquares(ana, [0, 5, 10, 15]);
  await expect(
    tv.getByRole('list', { name: 'Progress' }).getByRole('listitem').filter({ hasText: 'Gran' }),
  ).toContainText('4/25');
  await expect(squares(tv)).toHaveCount(0);

  // Ben's phone sleeps through the win and the switch, with a tap still unsent.
  network.cut();
  await tapSquares(ben, [1]);
  await setHidden(ben, true);
  await tapSquares(ana, [20]);
  await expect(tv.getByRole('heading', { name: 'WINS!' })).toContainText(/Gran.? WINS!/);
  await switchTo(ana, 'Number Bingo');
  await expect(cy.getByText('Players (4/8)')).toBeVisible();
  network.restore();
  await setHidden(ben, false);
  await expect(ben.getByText('Players (4/8)')).toBeVisible();

  await button(ana, 'Start Game').click();
  await watcher.until(({ stage }) => stage === 'playing');
  const phones = { p1: ana, p2: ben, p3: ana, p4: cy };
  for (let calls = 1; calls <= 4; calls++) {
    const page = phones[watcher.room.onTurn];
    if (page === ana) await button(ana, 'Show my card').click();
    const number = await callFirst(page);
    await expect(tv.getByText(`called ${number}.`)).toBeVisible();
    await watcher.until(({ calledNumbers }) => calledNumbers.length === calls);
  }
  await expect(card(tv)).toHaveCount(0);

  await switchTo(ana, 'Poker Chips');
  await button(ana, 'Open the table').click();
  for (const page of [ben, cy]) await startingWith(page, 'Take a seat').click();
  await watcher.until(({ seated }) => seated.length === 4);
  await button(ana, 'Deal first hand').click();
  await watcher.until(({ stage }) => stage === 'playing');
  while (watcher.room.stage === 'playing') {
    const [id] = watcher.room.waitingOn;
    await button(phones[id], 'Fold').click();
    await watcher.until(({ waitingOn, stage }) => waitingOn[0] !== id || stage !== 'playing');
  }

  await openMenu(ben, 'Scoreboard');
  await expect(ben.getByRole('dialog')).toContainText(/Challenge Bingo.*Gran 1 win.*Poker Chips/s);
  await button(ben, 'Back to menu').click();
  await button(ben, 'Log').click();
  await expect(ben.getByText(/^Gran called \d+\. \(Ana acted for Gran\.\)/)).toBeVisible();

  await openMenu(ana);
  await button(ana, 'Players').click();
  await button(ana, 'Options for Gran').click();
  await ana.getByLabel('Who plays for Gran?').selectOption('Cy');
  await expect(seatTab(cy, 'Gran')).toBeVisible();
});

test('an eleventh person watches a full poker table, and gets the first free seat', async ({
  newPhone,
  newBot,
  server,
}) => {
  const host = await createRoomAsBot(server.url, 'poker');
  await host.must('take_seat', { username: 'Ana' });
  for (let seat = 2; seat <= 10; seat++) await seatBot(newBot, host.room.id, `Player ${seat}`);
  const kim = await joinGame(await newPhone(), host.room.id, 'Kim', 'Wait for a seat');
  await expect(kim.getByText('Waiting for a free seat')).toBeVisible();
  await host.must('leave_seat');
  await expect(kim.getByRole('listitem').filter({ hasText: 'Kim' })).toBeVisible();
  host.close();
});

test('the installed app plays on one device with the server stopped', async ({ newPhone }) => {
  const server = await startServer();
  const page = await newPhone({ baseURL: server.url, serviceWorkers: 'allow' });
  try {
    await page.goto('/');
    await installed(page);
  } finally {
    await server.stop();
  }

  await page.goto('/');
  await link(page, 'Create Game').click();
  await page.getByLabel('Your name').fill('Ana');
  await page.getByRole('radio', { name: 'Poker Chips' }).check();
  await button(page, 'Create').click();
  await link(page, 'Play on this device').click();
  await page.getByLabel('Player 2').fill('Ben');
  await button(page, 'Play').click();

  await button(page, 'Open the table').click();
  await button(page, 'Deal first hand').click();
  await startingWith(page, 'Call').click();
  await expect(button(page, 'Check')).toBeVisible();
  await page.reload();
  for (let checks = 0; checks < 7; checks++) await button(page, 'Check').click();
  await startingWith(page.getByRole('list', { name: 'Seats' }), 'Ben').click();
  await button(page, 'Pay 20').click();
  await expect(button(page, 'Deal next hand')).toBeVisible();
  await openMenu(page, 'Scoreboard');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Ben\s*\+/, /Ana\s*[-−]/]);
  await button(page, 'Close').click();

  await switchTo(page, 'Number Bingo');
  await button(page, 'Start Game').click();
  await expect(page.getByText('No calls yet')).toBeVisible();
  await button(page, 'Show my card').click();
  const number = await callFirst(page);
  await expect(page.getByText(/^Pass to/)).toBeVisible();
  await expect(card(page)).toHaveCount(0);
  await button(page, 'Show my card').click();
  await expectCalled(page, number);

  await switchTo(page, 'Challenge Bingo');
  await button(page, 'Start Game').click();
  await seatTab(page, 'Ben').click();
  await tapSquares(page, [4]);
  await expectMarks(page, [4]);
  await page.goto('/');
  await expectMarks(page, [4]);
  await seatTab(page, 'Ana').click();
  await expectMarks(page, []);
});
