import { expect, test } from './fixtures.ts';
import { closeSheets, rows, seatBots, sheet } from './night-steps.ts';
import { botPlays, heading, openTable, pot, seat, seatBot, stacks, startingWith } from './poker-steps.ts';
import { button, openMenu } from './steps.ts';

test('a hi-lo pot is quartered beside a side pot, and its low is corrected later', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone();
  const code = await openTable(ana, 'Ana');
  const [ben, cy] = [await seatBot(newBot, code, 'Ben'), await seatBot(newBot, code, 'Cy', 100)];
  await button(ana, 'Games').click();
  await ana.getByLabel('Game', { exact: true }).selectOption('omaha-hi-lo');
  await expect(ana.getByLabel('Limit', { exact: true })).toHaveValue('pot-limit');
  await ana.getByLabel('Limit', { exact: true }).selectOption('no-limit');
  await button(ana, 'Save').click();
  await startingWith(ana, 'Deal first hand').click();
  await startingWith(ana, 'Raise').click();
  await ana.getByLabel('Raise to', { exact: true }).fill('200');
  await button(ana, 'Raise to 200').click();
  for (const bot of [ben, cy]) await botPlays(bot, 'call');
  for (let street = 0; street < 3; street++) {
    await botPlays(ben, 'check');
    await button(ana, 'Check').click();
  }

  // Ben has the best high. He and Cy tie for the main pot's low, and the side pot's is his alone.
  await expect(heading(ana, 'High: who wins?')).toBeVisible();
  await seat(ana, 'Ben').click();
  await expect(button(ana, 'No low')).toBeVisible();
  await seat(ana, 'Cy').click();
  await expect(heading(ana, 'Side pot · Low: who wins?')).toBeVisible();
  await button(ana, 'Tie').click();
  await seat(ana, 'Ben').click();
  await button(ana, 'Pay 500').click();
  await expect.poll(() => stacks(ben)).toEqual([800, 1225, 75]);
  await expect(heading(ana, 'Ben and Cy win')).toBeVisible();

  await openMenu(ana, 'Hand history');
  await rows(ana, 'Hands').getByText('Ben won 425').click();
  await button(ana, 'Correct the winner').click();
  await button(ana, 'No low').first().click();
  await button(ana, 'Move the difference').click();
  await expect.poll(() => stacks(ben)).toEqual([800, 1300, 0]);
});

test('the dealer chooses stud, a bomb pot, an open pot and a house game', async ({ server, newPhone }) => {
  const { bots, phoneOf } = await seatBots({ server, newPhone }, ['Ana', 'Ben', 'Cy']);
  const [host, ben, cy] = bots;
  const [ana, guest] = await Promise.all([phoneOf(host), phoneOf(ben)]);
  const next = (page) => page.getByRole('group', { name: 'Next game' });
  await expect(next(ana)).toBeHidden();
  await button(ana, 'Games').click();
  await button(ana, 'Add a house game').click();
  await ana.getByLabel('Name').fill('Pineapple');
  await ana.getByLabel('Round 1').fill('three cards each');
  await button(ana, 'Save the game').click();
  await button(ana, 'Dealer’s choice').click();
  await ana.getByLabel('Run it twice').check();
  await button(ana, 'Save').click();

  await test.step('stud asks who opens each round, and bets are one tap', async () => {
    await button(next(ana), 'Seven-card stud').click();
    await ana.getByRole('button', { name: /^Deal first hand .*stud/i }).click();
    await expect(heading(guest, 'Who brings in?')).toBeVisible();
    await seat(guest, 'Ben').click();
    await expect(button(guest, 'Fold')).toBeDisabled();
    await button(guest, 'Bring in 5').click();
    await botPlays(cy, 'fold');
    await button(ana, 'Complete to 10').click();
    await button(guest, 'Call 5').click();
    for (const street of ['Fourth', 'Fifth', 'Sixth', 'Seventh']) {
      await expect(pot(ana)).toContainText(street);
      await seat(ana, 'Ben').click();
      await botPlays(ben, 'check');
      await botPlays(host, 'check');
    }
    await expect(heading(ana, 'Tap the winner')).toBeVisible();
    await seat(ana, 'Ana').click();
    await button(ana, 'Pay 35').click();
    await expect.poll(() => stacks(cy)).toEqual([1020, 985, 995]);
  });

  await test.step('a guest on the button picks a bomb pot on two boards, which is run twice', async () => {
    await button(next(guest), 'Options').click();
    await button(sheet(guest, 'Next game'), 'Hold’em').click();
    await guest.getByLabel('Two boards').click();
    await host.until(({ playing }) => playing.boards === 2);
    await guest.getByLabel('Bomb pot').click();
    await closeSheets(guest);
    await ana.getByRole('button', { name: /^Deal next hand .*bomb pot/ }).click();
    await botPlays(cy, 'fold');
    await botPlays(host, 'all-in');
    await botPlays(ben, 'call');
    await button(ana, 'Run it twice').click();
    await expect(heading(ana, /run.*board.*who wins/i)).toBeVisible();
    for (const name of ['Ana', 'Ben', 'Ben', 'Ana']) await seat(ana, name).click();
    await button(ana, 'Pay 1,990').click();
    await expect.poll(() => stacks(cy)).toEqual([1030, 995, 975]);
  });

  await test.step('an open pot has no turns', async () => {
    await button(next(ana), 'Open pot').click();
    await ana.getByRole('button', { name: /^Deal next hand Open pot/ }).click();
    await button(ana, 'Ante up 5').click();
    await button(guest, 'Put in').click();
    await button(guest, '25').click();
    await button(guest, 'Put in 25').click();
    await seat(ana, 'Cy').click();
    await button(sheet(ana, 'Cy'), 'Pay a player').click();
    await ana.getByLabel('To', { exact: true }).selectOption('Ben');
    await button(ana, 'Pay 5').click();
    await button(ana, 'End the round').click();
    await seat(ana, 'Cy').click();
    await button(ana, 'Pay 40').click();
    await expect.poll(() => stacks(cy)).toEqual([1025, 970, 1005]);
  });

  await test.step('a house game says what to deal', async () => {
    await button(next(ana), 'Pineapple').click();
    await ana.getByRole('button', { name: /^Deal next hand .*Pineapple/ }).click();
    await expect(guest.getByText('three cards each')).toBeVisible();
  });
  for (const bot of bots) bot.close();
});
