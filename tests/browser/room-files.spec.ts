import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures.ts';
import { playAllIn, seatBots } from './night-steps.ts';
import { button, expectAccessible, expectMarks, link, openMenu, tapSquares } from './steps.ts';

async function openFile(page, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a saved game').click(),
  ]);
  await chooser.setFiles({ name: 'saved.jsonl.gz', mimeType: 'application/gzip', buffer });
}

test('a host saves the room, and opens it on another phone once it is whole', async ({
  newPhone,
  newBot,
  server,
}) => {
  const { bots, phoneOf } = await seatBots({ server, newPhone }, ['Ana', 'Ben']);
  await playAllIn(bots[0], ...bots);
  await bots[0].must('owner_end_night');
  const ana = await phoneOf(bots[0]);
  await openMenu(ana, 'Save or move this game');
  await expectAccessible(ana);
  const [download] = await Promise.all([ana.waitForEvent('download'), button(ana, 'Save as a file').click()]);
  const file = await readFile(await download.path());
  const headers = { Authorization: `Bearer ${bots[1].session}` };
  expect((await ana.request.get(`/api/rooms/${bots[0].room.id}/file`, { headers })).status()).toBe(403);

  const laptop = await newPhone();
  await laptop.goto('/');
  await openFile(laptop, file.subarray(0, -100));
  await expect(laptop.getByRole('alert')).toContainText('damaged');
  await openFile(laptop, file);
  await expect(laptop.getByRole('heading', { name: 'You won 1,000 chips' })).toBeVisible();
  const { room } = await newBot(laptop.url().slice(-6));
  expect(room.id).not.toBe(bots[0].room.id);
  expect([room.ledger, room.settlement]).toEqual([bots[0].room.ledger, bots[0].room.settlement]);
});

test('a game on one device goes online when the signal returns, and a friend takes their seat', async ({
  newPhone,
}) => {
  const [ana, ben] = [await newPhone({ pristine: true }), await newPhone()];
  await ana.goto('/play');
  await ana.getByLabel('Player 1').fill('Ana');
  await ana.getByLabel('Player 2').fill('Ben');
  await button(ana, 'Play').click();
  await ana.getByRole('button', { name: /^(Start|Play with)/ }).click();
  await button(ana, 'Ben').click();
  await tapSquares(ana, [3, 7]);
  await expectMarks(ana, [3, 7]);

  await openMenu(ana, 'Save or move this game');
  await ana.route('/api/files', (route) => route.abort(), { times: 1 });
  await button(ana, 'Take this game online').click();
  await expect(ana.getByRole('alert')).toContainText('No connection');
  await button(ana, 'Take this game online').click();
  await expect(button(ana, 'Show QR code')).toBeVisible();

  await ben.goto(ana.url());
  await button(ben, 'Already playing? Get your seat').click();
  await button(ben, "I'm Ben").click();
  await button(ana, 'Approve').click();
  await expectMarks(ben, [3, 7]);
  await link(ana, 'Home').click();
  await button(ana, 'Leave').click();
  await link(ana, 'Play on this device').click();
  await expect(ana.getByLabel('Player 2')).toBeVisible();
});
