import { expect, test } from './fixtures.ts';
import { heading, startingWith } from './poker-steps.ts';
import { button, createGame, installed, joinGame, openMenu } from './steps.ts';

const TV = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false };
const field = (page, label) => page.getByLabel(label, { exact: true });

async function typeStakes(page) {
  await field(page, 'Small blind').fill('0.10');
  await field(page, 'Buy-in').fill('20');
  await page.getByLabel('Stakes in').selectOption('EUR');
  await expect(field(page, 'Big blind')).toHaveValue('0.20');
  await field(page, 'Buy-in').fill('0.10');
  await button(page, 'Open the table').click();
  await expect(page.getByRole('alert')).toHaveText('The buy-in must be at least the big blind.');
  await field(page, 'Buy-in').fill('20');
}

async function cashOut(page, name, total) {
  await button(page, `Cash out ${name}`).click();
  await page.getByLabel('Total counted').fill(total);
  await startingWith(page, 'Cash out €').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a cash night on one device, offline, whose count is short', async ({ newPhone }) => {
  const page = await newPhone({ serviceWorkers: 'allow', realTime: true });
  await page.goto('/play?game=poker');
  await installed(page);
  await page.context().setOffline(true);
  await button(page, 'Add a player').click();
  for (const [index, name] of ['Ana', 'Ben', 'Cy'].entries())
    await page.getByLabel(`Player ${index + 1}`).fill(name);
  await button(page, 'Play').click();
  await page.getByLabel('We have real chips').check();
  await typeStakes(page);
  await button(page, 'Open the table').click();
  await expect(heading(page, '€60.00 on the table')).toBeVisible();
  await startingWith(page, 'Ben In').dblclick();
  await expect(heading(page, '€80.00 on the table')).toBeVisible();

  await startingWith(page, 'Cy In').click();
  await expect(heading(page, '€100.00 on the table')).toBeVisible();
  await button(page, 'Take back a mistake').click();
  await page.getByRole('dialog').getByRole('button', { name: /^Undo/ }).click();
  await expect(heading(page, '€80.00 on the table')).toBeVisible();

  await startingWith(page, 'Describe your chip set').click();
  await button(page, 'Save the chip set').click();
  await page.reload();
  await expect(startingWith(page, 'Hand out')).toContainText(/10 White\s+10 Red\s+7 Green/);

  await button(page, 'Count up: 3 stacks').click();
  await page.getByLabel('Black (€10.00)').fill('3');
  await page.getByLabel('Red (€0.50)').fill('9');
  await button(page, 'Cash out €34.50').click();
  await expect(heading(page, 'Count Ben’s chips')).toBeVisible();
  await page.getByLabel('Total counted').fill('0');
  await button(page, 'Cash out €0.00').click();
  await expect(heading(page, 'Count Cy’s chips')).toBeVisible();
  await button(page, 'Close').click();
  await cashOut(page, 'Cy', '40');
  await expect(heading(page, 'The count is €5.50 short')).toBeVisible();
  await expect(startingWith(page, 'Ana In')).toHaveCount(0);
  await button(page, 'Recount Ana').click();
  await expect(page.getByLabel('Red (€0.50)')).toHaveValue('9');
  await button(page, 'Close').click();
  await startingWith(page, 'Recount Cy').click();
  await page.getByLabel('Total counted').fill('42.50');
  await button(page, 'Make it €42.50').click();
  await button(page, 'Recount or share it').click();
  await expect(page.getByRole('list', { name: 'Shares' })).toContainText(/Ben\s*\+€1.00/);
  await button(page, 'Share it and end the night').click();
  await expect(page.getByText('The count was €3.00 short').first()).toBeVisible();
  await expect(page.locator('main')).toContainText(/Ben pays Cy\s*€23.50/);
  await expect(page.locator('main')).toContainText(/Ben pays Ana\s*€15.50/);
});

test('a tournament of 16 on a TV', async ({ newPhone, newBot }) => {
  const [host, tv] = await Promise.all([newPhone(), newPhone({ ...TV, pristine: true })]);
  const code = await createGame(host, 'Ana', 'Poker Chips');
  await host.getByLabel('We have real chips').check();
  await button(host, 'Set up a tournament').click();
  await field(host, 'Players').fill('16');
  await field(host, 'Rebuys, add-on').selectOption('1');
  await field(host, 'Currency').selectOption('EUR');
  await host.getByLabel('Entry in EUR').fill('10');
  await button(host, 'Make it a tournament').click();
  await button(host, 'Open the table').click();
  await expect(button(host, 'Start')).toBeVisible();
  const names = Array.from({ length: 14 }, (_, index) => `Wolfgang Amadeus No. ${index + 2}`);
  for (const username of names) await (await newBot(code)).must('take_seat', { username });
  const guest = await joinGame(await newPhone(), code, 'Zoe', /^Join|^Buy|^Sit/);

  await tv.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes = (window.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  await tv.goto(`/game/${code}/table`);
  await heading(tv, 'Waiting to start').click();
  await button(host, 'Draw the seats').click();
  await button(host, 'Draw 2 tables').click();
  await expect(tv.getByText(/Table 2, seat \d/)).toHaveCount(8);
  await expect(guest.getByText(/You are at table \d, seat \d/)).toBeVisible();

  await button(host, 'Start').click();
  await expect(heading(tv, 'Level 1')).toBeVisible();
  await expect.poll(() => tv.evaluate(() => window.notes)).toBe(4);
  await button(host, 'Players').click();
  await button(host, 'Knock out: Zoe').click();
  await expect(guest.getByText('You are out in 16th place')).toBeVisible();
  await button(host, 'Rebuy: Zoe').click();
  await expect(host.getByRole('dialog')).toContainText('1,000 chips for €10.00');
  await button(host, 'Rebuy').click();
  await button(host, 'Add-on: Ana').click();
  await button(host, 'Add-on').click();
  await expect(tv.locator('dl')).toContainText(/Players left\s*16 of 16\s*Average stack\s*1,125/);
  await expect(tv.getByRole('list', { name: 'Prizes' })).toContainText('1st €72.00');

  await button(host, 'Clock').click();
  await button(host, 'Levels and prizes').click();
  await button(host, 'Next level').click();
  await expect(heading(tv, 'Level 2')).toBeVisible();
  await expect.poll(() => tv.evaluate(() => window.notes)).toBe(8);
  await button(host, 'Close').click();
  await button(host, 'Players').click();
  for (const name of [...names, 'Ana']) await button(host, `Knock out: ${name}`).click();
  await expect(heading(tv, 'Zoe wins!')).toBeVisible();
});

test('stakes typed in money show as money, in the log too', async ({ newPhone, newBot }) => {
  const page = await newPhone();
  const code = await createGame(page, 'Ana', 'Poker Chips');
  await typeStakes(page);
  await button(page, 'Open the table').click();
  await expect(page.getByText('Blinds €0.10/€0.20 · Buy-in €20.00')).toBeVisible();
  const ben = await newBot(code);
  await ben.must('take_seat', { username: 'Ben' });
  await startingWith(page, 'Deal').click();
  await expect(button(page, 'Call €0.10')).toBeVisible();
  await expect(page.getByText('€19.80')).toBeVisible();
  await startingWith(page, 'Raise').click();
  await page.getByRole('dialog').getByRole('textbox').fill('0.75');
  await button(page, 'Raise to €0.75').click();
  await ben.until(({ players }) => players[0].bet === 75);
  await openMenu(page, 'Log');
  await expect(page.getByRole('dialog').getByText('Ana raises to €0.75.')).toBeVisible();
});
