import { startServer } from '../support/server.ts';
import { serveWithSpentQuota } from '../support/spent-quota.ts';
import { expect, test } from './fixtures.ts';
import { button, createGame, expectMarks, installed, joinGame, tapSquares } from './steps.ts';

const notice = (page) => page.getByRole('dialog', { name: 'The server is at its daily limit' });

test('a spent quota is explained wherever it is met, and taps wait for its end', async ({ newPhone }) => {
  const server = await startServer();
  const options = { baseURL: server.url, timezoneId: 'Asia/Kolkata', locale: 'en-GB' };
  const [ana, ben, guest] = [await newPhone(options), await newPhone(options), await newPhone(options)];
  let standIn;
  try {
    const code = await createGame(ana, 'Ana');
    await joinGame(ben, code, 'Ben');
    await button(ana, 'Play with 2').click();
    await expectMarks(ana, []);
    await server.kill();
    await tapSquares(ana, [0, 1]);
    standIn = await serveWithSpentQuota(server.port, server.data);

    await expect(notice(ana)).toContainText(
      /back at 0?5:30, in \d+ (hour|minute).*Your seat and your taps are kept/s,
    );
    await button(ana, 'Close').click();
    await tapSquares(ana, [2]);
    await expect(ana.getByText(/daily limit until 0?5:30/)).toBeVisible();
    await expect(ana.getByText('3 taps waiting')).toBeVisible();
    await button(ben, 'Play on this device').click();
    await expect(ben).toHaveURL('/play?game=challenge-bingo');

    for (const path of [`/game/${code}`, `/${code.toLowerCase()}`]) {
      await guest.goto(path);
      await expect(notice(guest)).toBeVisible();
    }
    await guest.goto('/');
    await guest.getByLabel('Join with Code').fill(code);
    await button(guest, 'Join').click();
    await expect(notice(guest)).toBeVisible();
    await guest.goto('/create?game=poker');
    await guest.getByLabel('Your name').fill('Cy');
    await button(guest, 'Create').click();
    await button(guest, 'Play on this device').click();
    await expect(guest).toHaveURL('/play?game=poker');

    await standIn.stop();
    standIn = null;
    await server.restart();
    await expectMarks(ana, [0, 1, 2]);
  } finally {
    await standIn?.stop();
    await server.stop();
  }
});

test('a code alone opens its game or its display, also from the installed app with no network', async ({
  newPhone,
}) => {
  const page = await newPhone({ serviceWorkers: 'allow' });
  const code = await createGame(page, 'Ana');
  await installed(page);
  await page.goto(`/${code}/table`);
  await expect(page).toHaveURL(`/game/${code}/table`);
  for (const offline of [false, true]) {
    await page.context().setOffline(offline);
    await page.goto(`/${code.toLowerCase()}`);
    await expect(page).toHaveURL(`/game/${code}`);
    await expect(button(page, 'Menu')).toBeVisible();
  }
  await page.goto('/play');
  await expect(page.getByRole('heading', { name: 'Play on this device' })).toBeVisible();
});
