import { startServer } from '../support/server.ts';
import { expect, test } from './fixtures.ts';
import { button, createGame, expectMarks, installed, joinGame, link } from './steps.ts';
import { openMenu, squares, startWithBot, tapSquares } from './steps.ts';

const progressOf = (page, name) =>
  page.getByRole('list', { name: 'Progress' }).getByRole('listitem').filter({ hasText: name });

/** A tile breaks its lines, and its words, in places where a list or a sheet does not. */
const lettersIn = async (locator) =>
  (await locator.allInnerTexts()).map((text) => text.replace(/[\s-]/g, ''));

test('four phones play to confetti through a reload, a spell offline and a killed server', async ({
  newPhone,
}) => {
  const server = await startServer();
  const phone = (options) => newPhone({ baseURL: server.url, ...options });
  try {
    const [ana, ben, cy, di] = await Promise.all([
      phone(),
      phone(),
      phone({ serviceWorkers: 'allow', realTime: true }),
      phone(),
    ]);
    await ana.goto('/');
    await link(ana, 'Create Game').click();
    await expect(ana.getByRole('radio', { name: 'Challenge Bingo' })).toBeChecked();
    await ana.getByLabel('Your name').fill('Ana');
    await button(ana, 'Create').click();
    await expect(ana.getByText('Players (1/4)')).toBeVisible();
    await expect(button(ana, 'Start Game')).toBeDisabled();
    const code = ana.url().slice(-6);
    await expect(ana.getByRole('img', { name: `QR code for ${server.url}/game/${code}` })).toBeVisible();

    await ben.goto('/');
    await ben.getByLabel('Join with Code').fill(`${code.slice(0, 3)}-${code.slice(3).toLowerCase()} `);
    await button(ben, 'Join').click();
    await ben.getByLabel('Your name').fill('Ben');
    await button(ben, 'Join Game').click();
    await joinGame(cy, code, 'Cy');
    await joinGame(di, code, 'Di');
    await button(ana, 'Start Game').click();

    for (const page of [ana, ben, cy, di]) await expectMarks(page, []);
    const boards = await Promise.all([ana, ben, cy, di].map((page) => lettersIn(squares(page))));
    expect(new Set(boards.flat()).size).toBe(100);

    await tapSquares(ben, [6, 7, 7]);
    await ben.reload();
    await expectMarks(ben, [6]);
    await expect(progressOf(ana, 'Ben')).toContainText('1/25');

    await installed(cy);
    await cy.context().setOffline(true);
    await tapSquares(cy, [0, 1, 2, 9, 9]);
    await cy.reload();
    await expect(squares(cy).and(cy.locator('[aria-pressed=true]'))).toHaveCount(3);
    await expect(cy.getByText(/taps waiting/)).toBeVisible();

    await tapSquares(di, [24]);
    await expectMarks(di, [24]);
    await server.kill();
    await tapSquares(ana, [12, 13]);
    await expect(ana.getByText('Connection lost. Trying to reconnect...')).toBeVisible();
    await server.restart();
    await cy.context().setOffline(false);

    await expectMarks(ana, [12, 13]);
    await expectMarks(ben, [6]);
    await expectMarks(cy, [0, 1, 2]);
    await expectMarks(di, [24]);
    await expect(progressOf(di, 'Cy')).toContainText('3/25');

    await tapSquares(cy, [3, 4]);
    await expect(cy.getByRole('dialog', { name: 'YOU WON! 🏆' })).toBeVisible();
    await expect(cy.locator('canvas')).toBeAttached();
    for (const page of [ana, ben, di]) {
      await expect(page.getByRole('dialog', { name: 'Cy WINS!' })).toBeVisible();
      const five = page.getByRole('list', { name: 'Cy’s winning five' }).getByRole('listitem');
      await expect.poll(() => lettersIn(five)).toEqual(boards[2].slice(0, 5));
    }
    await expect(button(ben, 'Play Again')).toHaveCount(0);
    await button(ana, 'Play Again').click();
    await expectMarks(cy, []);
  } finally {
    await server.stop();
  }
});

test('every way in that fails says why', async ({ newPhone, newBot }) => {
  const [ana, eve] = await Promise.all([newPhone(), newPhone({ viewport: { width: 320, height: 300 } })]);
  const code = await createGame(ana, 'Ana');

  await eve.goto('/');
  for (const wrong of ['ABC123', 'WWWWWW']) {
    await eve.getByLabel('Join with Code').fill(wrong);
    await button(eve, 'Join').click();
    await expect(eve.getByRole('alert')).toHaveText('Game not found. Check the code and try again.');
    await expect(eve.getByLabel('Join with Code')).toHaveAttribute('aria-invalid', 'true');
  }
  await eve.goto('/game/WWWWWW');
  await expect(eve.getByRole('alert')).toHaveText('Game not found. Check the code and try again.');

  await eve.goto(`/game/${code.toLowerCase()}`);
  for (const [name, message] of [
    ['E', 'Name must be at least 2 characters.'],
    [' a N a ', 'Someone in this game already has that name.'],
  ]) {
    await eve.getByLabel('Your name').fill(name);
    await button(eve, 'Join Game').click();
    await expect(eve.getByRole('alert')).toHaveText(message);
    await expect(eve.getByLabel('Your name')).toHaveAttribute('aria-invalid', 'true');
  }

  for (const name of ['Ben', 'Cy', 'Di']) await newBot(code, name);
  await expect(eve.getByText('This game already has 4 players.')).toBeVisible();
  await button(ana, 'Start Game').click();
  await expect(eve.getByText('This game has already started.')).toBeVisible();
  await link(eve, 'Back to Home').click();
  await expect(link(eve, 'Create Game')).toBeVisible();
});

test('the lobby shows who is away, and the host removes them and resizes the table', async ({
  newPhone,
  newBot,
}) => {
  const [ana, ben] = await Promise.all([
    newPhone({ permissions: ['clipboard-read', 'clipboard-write'] }),
    newPhone(),
  ]);
  const code = await createGame(ana, 'Ana');
  await button(ana, 'Copy').click();
  expect(await ana.evaluate(() => navigator.clipboard.readText())).toBe(code);

  const markup = '<img src=x onerror=f()>';
  await joinGame(ben, code, markup);
  (await newBot(code, 'Cy')).close();
  await expect(ana.getByRole('listitem').filter({ hasText: 'Cy' })).toContainText('Away (disconnected)');
  await button(ana, 'More seats').click();
  await expect(ben.getByText('Players (3/5)')).toBeVisible();

  await button(ana, `Remove ${markup}`).click();
  await button(ana, 'Remove').click();
  await expect(ben.getByRole('alert')).toHaveText('The host removed you from this game.');
  await ben.reload();
  await expect(ben.getByRole('alert')).toHaveText('The host removed you from this game.');
  await button(ana, 'Play with 2').click();
  await expectMarks(ana, []);
});

test('a small phone can read every square, by tile, long press or list', async ({ newPhone, newBot }) => {
  const ana = await newPhone({ viewport: { width: 320, height: 568 } });
  await startWithBot(ana, newBot);
  const cutOff = (tiles) =>
    tiles
      .filter((tile) => tile.firstElementChild.scrollHeight > tile.clientHeight)
      .map((tile) => tile.innerText);
  expect(await squares(ana).evaluateAll(cutOff)).toEqual([]);
  expect(await ana.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);

  const challenge = (await lettersIn(squares(ana)))[7];
  await squares(ana).nth(7).hover();
  await ana.mouse.down();
  await expect.poll(() => lettersIn(ana.getByRole('dialog'))).toEqual([expect.stringContaining(challenge)]);
  await ana.mouse.up();
  await expectMarks(ana, []);
  await button(ana, 'Mark').click();
  await expectMarks(ana, [7]);

  await button(ana, 'Large text').click();
  await ana.reload();
  await ana.getByRole('list', { name: 'Your challenges' }).getByRole('button').nth(20).click();
  await expectMarks(ana, [7, 20]);
});

test('a win by mis-tap is taken back, and the marks it locked out arrive', async ({ newPhone, network }) => {
  const [ana, ben] = await Promise.all([newPhone(), newPhone({ baseURL: network.url })]);
  await joinGame(ben, await createGame(ana, 'Ana'), 'Ben');
  await button(ana, 'Play with 2').click();
  await expectMarks(ben, []);
  network.cut();
  await tapSquares(ben, [10, 11]);
  for (const place of [0, 6, 12, 18, 24]) await squares(ana).nth(place).press('Space');
  await expect(ana.getByText('YOU WON!')).toBeVisible();
  network.restore();
  await expect(ben.getByText('The game was over before that mark arrived.')).toBeVisible();

  await button(ana, 'Mis-tap? Take it back').press('Enter');
  await expectMarks(ana, [0, 6, 12, 18]);
  await expectMarks(ben, [10, 11]);
  await openMenu(ana, 'End the game: closest line wins');
  await expect(ben.getByText('Ana WINS!')).toBeVisible();
});
