import { expect, test } from './fixtures.ts';
import { heading, expectToFit, seat, startingWith } from './poker-steps.ts';
import { button, createGame, installed, link, squares } from './steps.ts';

const SMALL = { viewport: { width: 360, height: 640 } };

const coach = (page) => page.getByRole('complementary', { name: 'Practice' });
const saved = (page) => page.evaluate(() => ({ ...localStorage, cookies: document.cookie }));

async function practise(page, game) {
  await page.getByRole('link', { name: new RegExp(`^${game}.*Try it`) }).click();
  await expect(coach(page)).toBeVisible();
}

/** Hurries the bots, and lets `play` take the visitor's turns, until `goal` is on screen. */
async function playUntil(page, goal, play) {
  await expect(async () => {
    await page.clock.fastForward(2500);
    await play();
    expect(await goal.isVisible()).toBe(true);
  }).toPass({ intervals: [0], timeout: 60_000 });
}

/** Taps it if it is there. It may go at any moment, as a bot moves. */
const tapIfShown = (target) => target.evaluateAll(([first]) => first?.click());

test('with no network, each game is practised to a result, and nothing saved changes', async ({
  newPhone,
}) => {
  const page = await newPhone({ ...SMALL, serviceWorkers: 'allow' });
  await page.clock.install();
  await page.goto('/play?game=poker');
  await page.getByLabel('Player 1').fill('Ana');
  await page.getByLabel('Player 2').fill('Ben');
  await button(page, 'Play').click();
  await link(page, 'Home').click();
  await button(page, 'Leave').click();
  await installed(page);
  await page.context().setOffline(true);
  await page.goto('/');
  await expect(link(page, 'Create Game')).toBeVisible();
  const before = await saved(page);
  expect(JSON.stringify(before)).toContain('Ben');

  await test.step('Challenge Bingo', async () => {
    await practise(page, 'Challenge Bingo');
    await playUntil(page, button(page, 'Play Again'), async () => {
      for (const name of await coach(page).locator('b').allTextContents())
        await tapIfShown(squares(page).and(button(page, name)));
    });
    await button(page, 'Lobby').click();
    await expect(button(page, 'Start Game')).toBeEnabled();
    await expect(page.getByText(/Share this code|Add a player|Table size|Make room/)).toHaveCount(0);
    await link(page, 'Home').click();
  });

  await test.step('Number Bingo', async () => {
    await practise(page, 'Number Bingo');
    await playUntil(page, button(page, 'Play Again'), async () => {
      await tapIfShown(
        page.getByRole('group', { name: 'Your card' }).getByRole('button', { disabled: false }),
      );
      await tapIfShown(startingWith(page, '(Call \\d|BINGO!)'));
    });
    await button(page, 'Back to Home').click();
  });

  await test.step('Poker Chips', async () => {
    await practise(page, 'Poker Chips');
    await playUntil(page, heading(page, 'Tap the winner'), () =>
      tapIfShown(startingWith(page, '(Check|Call \\d+)$')),
    );
    await expect(coach(page)).toContainText('You have the best hand: Three of a kind.');
    await expectToFit(page);
    await seat(page, 'Guest').click();
    await startingWith(page, 'Pay \\d').click();
    await expect(button(page, 'Deal next hand')).toBeVisible();
    await expect(page.getByRole('button', { name: /QR code|host’s key/ })).toHaveCount(0);
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toContainText('nothing is kept');
    await expect(page.getByRole('dialog')).not.toContainText(/TV|key|Save or move|Delete/);
  });

  expect(await saved(page)).toEqual(before);
});

test('Home is quick with a code, and practice leads to a real game and back', async ({
  newPhone,
  newBot,
}) => {
  const page = await newPhone(SMALL);
  await page.goto('/');
  for (const part of [page.getByLabel('Join with Code'), page.getByText('Free, with no account.')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Try it').first()).toBeInViewport();

  await practise(page, 'Number Bingo');
  await link(page, 'Play with friends').click();
  await expect(page.getByRole('radio', { name: 'Number Bingo' })).toBeChecked();

  const code = await createGame(page, 'Ana');
  await link(page, 'Practise against bots while you wait').click();
  await expect(link(page, 'Back to your game')).toHaveAttribute('href', `/game/${code}`);
  const ben = await newBot(code, 'Ben');
  await ben.until(({ people }) => people.every(({ awaySince }) => awaySince === null));
  await link(page, '1 friend has joined your game').click();
  await expect(page.getByText(code)).toBeVisible();
  await expect(link(page, 'Practise against bots while you wait')).toBeHidden();

  // The phone has a name now, so nothing is asked.
  await page.goto('/practice?game=number-bingo');
  await link(page, 'Play with friends').click();
  await expect(page.getByText('Waiting for a second player')).toBeVisible();
  await expect(page).toHaveURL(/\/game\/\w{6}$/);
});
