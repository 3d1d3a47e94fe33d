import { expect, test } from './fixtures.ts';
import { card } from './number-steps.ts';
import { button, createGame, expectMarks, openMenu, switchTo, tapSquares } from './steps.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal', 'Ivy'];
const SIDEWAYS = { width: 640, height: 360 };
const seat = (page, name) => page.getByRole('group', { name: 'Playing as' }).getByRole('button', { name });

async function typeNames(page, game, count) {
  await page.goto(`/play?game=${game}`);
  for (const [index, name] of NAMES.slice(0, count).entries()) {
    if (index >= 2) await button(page, 'Add a player').click();
    await page.getByLabel(`Player ${index + 1}`).fill(name);
  }
}

async function changeSeatAndReload(page, name) {
  await seat(page, name).click();
  await page.reload();
  await expect(seat(page, name)).toHaveAttribute('aria-pressed', 'true');
}

test('six names play both bingos on one sideways phone, through reloads', async ({ newPhone }) => {
  const page = await newPhone({ viewport: SIDEWAYS });
  await typeNames(page, 'poker', 9);
  await page.getByRole('radio', { name: 'Challenge Bingo' }).check();
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toContainText('Challenge Bingo seats 8');
  for (const number of [7, 8, 9]) await page.getByLabel(`Player ${number}`).clear();
  await button(page, 'Play').click();
  await expect(page.getByText('Players (6)')).toBeVisible();
  await button(page, 'Start Game').click();
  await seat(page, 'Flo').click();
  await tapSquares(page, [3]);
  await expectMarks(page, [3]);
  await page.reload();
  await expectMarks(page, [3]);
  await changeSeatAndReload(page, 'Ben');
  await expectMarks(page, []);

  await switchTo(page, 'Number Bingo');
  await button(page, 'Start Game').click();
  for (const name of ['Eve', 'Di']) await changeSeatAndReload(page, name);
  await expect(page.getByText('Pass to Di')).toBeVisible();
  await button(page, 'Show my card').click();
  await page.reload();
  await expect(page.getByText('Pass to Di')).toBeVisible();
});

test('three names start a bingo, then all sit down to poker, whose result outlasts a reload', async ({
  newPhone,
}) => {
  const page = await newPhone({ viewport: SIDEWAYS });
  await typeNames(page, 'challenge-bingo', 3);
  await button(page, 'Play').click();
  await button(page, 'Start Game').click();
  await expectMarks(page, []);

  await switchTo(page, 'Poker Chips');
  await button(page, 'Open the table').click();
  await expect(page.getByText('Players (3/10)')).toBeVisible();
  await button(page, 'Deal first hand').click();
  await changeSeatAndReload(page, 'Cy');
  await page.getByRole('button', { name: /Choose in advance/ }).click();
  await expect(page.getByRole('button', { name: /^Check.fold/ })).toBeVisible();
  await seat(page, 'Ana').click();
  for (const next of ['Ben’s turn', /^Cy wins/]) {
    await button(page, 'Fold').click();
    await expect(page.getByRole('heading', { name: next })).toBeVisible();
  }
  await openMenu(page, 'End the night');
  await button(page, 'Cash everyone out').click();
  await expect(page.getByText(/Ben.*pays.*Cy/)).toBeVisible();
  await page.reload();
  await expect(page.getByText(/Ben.*pays.*Cy/)).toBeVisible();
});

test('when a seat moves to its own phone, the phone that played it shows a cover', async ({
  newPhone,
  newBot,
}) => {
  const dee = await newPhone();
  const code = await createGame(dee, 'Dee', 'Number Bingo');
  await button(dee, 'Add a player without a phone').click();
  await dee.getByLabel('Their name').fill('Cy');
  await button(dee, 'Add').click();
  await seat(dee, 'Cy').click();
  await button(dee, 'Lay out your card').click();
  await button(dee, 'Show my card').click();
  await expect(card(dee)).toHaveCount(25);

  await (await newBot(code)).must('claim_seat', { playerId: 'p2' });
  await button(dee, 'Approve').click();
  await expect(dee.getByText('Pass to Dee')).toBeVisible();
  await expect(card(dee)).toHaveCount(0);
  await dee.reload();
  await button(dee, 'Lay out your card').click();
  await button(dee, 'Show my card').click();
  await expect(card(dee)).toHaveCount(25);
});
