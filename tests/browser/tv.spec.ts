import { CODE_ALPHABET } from '#shared/protocol/codes.ts';
import { createRoomAsBot } from '../support/bot.ts';
import { expect, test } from './fixtures.ts';
import { botPlays, heading, seatBot } from './poker-steps.ts';

const TV = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false };
const COLUMNS = 7;
const news = (tv) => tv.locator('.latest');

/** Only arrows and Enter, from the first key. */
async function enterByRemote(tv, letters) {
  await expect(tv.getByRole('button', { name: 'B', exact: true })).toBeFocused();
  let at = 0;
  for (const letter of letters) {
    const to = CODE_ALPHABET.indexOf(letter);
    const [down, across] = [
      Math.floor(to / COLUMNS) - Math.floor(at / COLUMNS),
      (to % COLUMNS) - (at % COLUMNS),
    ];
    const presses = [
      ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
      ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
    ];
    for (const key of [...presses, 'Enter']) await tv.keyboard.press(key);
    at = to;
  }
}

/** Notes the words of every splash, however briefly it shows. */
async function watchSplashes(tv) {
  await tv.addInitScript(() => {
    const seen = new Set();
    window.splashes = () =>
      [...seen].map(({ textContent }) => textContent.replace(/[\u2066-\u2069]/g, '').trim());
    new MutationObserver(() => document.querySelectorAll('.splash').forEach((one) => seen.add(one))).observe(
      document,
      { childList: true, subtree: true },
    );
  });
  return () => tv.evaluate(() => window.splashes());
}

test('a remote control gets a locked game on a TV', async ({ newPhone, server }) => {
  const host = await createRoomAsBot(server.url, 'number-bingo', 'Ana');
  await host.must('lock_room', { locked: true });
  const tv = await newPhone(TV);
  await tv.goto('/tv/bbbbbb');
  await expect(tv.getByRole('alert')).toContainText('Game not found');
  await tv.keyboard.type('cd');
  await expect(tv.getByRole('textbox')).toHaveValue('cd');

  await tv.goto('/tv');
  await enterByRemote(tv, host.room.id);
  await expect(heading(tv, 'This game is locked')).toBeVisible();
  await enterByRemote(tv, 'BBBBBB');
  await expect(tv.getByRole('alert')).toHaveText('That key does not open this game.');
  await enterByRemote(tv, host.room.you.displayKey);
  await expect(tv.getByRole('listitem')).toHaveText([/Ana/]);
  await tv.reload();
  await expect(tv.getByRole('listitem')).toHaveText([/Ana/]);
  await expect(tv.locator('.invite')).toHaveCount(0);

  await host.must('add_player', { name: 'Ben' });
  await host.must('start_game');
  await expect(tv.getByLabel('Speak the calls')).not.toBeChecked();
  await tv.keyboard.press('ArrowDown');
  await expect(tv.getByLabel('Language')).toBeFocused();
  for (const key of ['ArrowDown', 'Enter']) await tv.keyboard.press(key);
  await expect(tv.getByLabel('Speak the calls')).toBeChecked();
  host.close();
});

test('marks and a win are cued as they happen, and never again', async ({
  newPhone,
  newBot,
  server,
  network,
}) => {
  const ana = await createRoomAsBot(server.url, 'challenge-bingo', 'Ana');
  const ben = await newBot(ana.room.id, 'Ben');
  await ana.must('start_game', { shortHanded: true });
  const { challenges } = ana.room.you.seats[ana.id].board;
  const mark = (squareIndex, marked = true) => ana.must('mark_square', { squareIndex, marked });
  const tv = await newPhone({ ...TV, realTime: true });
  const splashes = await watchSplashes(tv);
  const marks = tv.getByRole('list', { name: 'Just marked' }).locator('b');

  await mark(0);
  await tv.goto(`${network.url}/tv/${ana.room.id}`);
  await expect(news(tv)).toContainText(challenges[0].replace(/^"(.*)"$/, '$1'));
  await expect(marks).toHaveCount(1);
  await mark(1);
  await expect.poll(splashes).toEqual([`${challenges[1]} Marked by Ana`]);

  network.cut();
  await expect(tv.getByText('Connection lost')).toBeVisible();
  for (const square of [2, 3, 9]) await mark(square);
  await mark(9, false);
  network.restore();
  await expect(marks).toHaveText(challenges.slice(0, 4).reverse());
  expect(await splashes()).toHaveLength(1);

  await mark(4);
  await expect.poll(async () => (await splashes()).slice(1)).toEqual(['BINGO! Ana WINS!']);
  await ana.must('take_back_win');
  await expect(news(tv)).toContainText('took back the win');
  expect(await tv.locator('.splash').count()).toBe(0);
  await expect(marks).toHaveText(challenges.slice(0, 4).reverse());
  for (const secret of challenges.slice(10))
    await expect(tv.getByText(secret, { exact: true })).toHaveCount(0);

  for (const square of [0, 1, 2, 3]) await mark(square, false);
  await ben.must('mark_square', { squareIndex: 0, marked: true });
  await expect(tv.getByRole('list', { name: 'Progress' }).getByRole('listitem')).toHaveText([/Ben/, /Ana/]);
  ana.close();
});

test('an all-in and a pot are cued, and an undo and its redo are only told', async ({
  newPhone,
  newBot,
  server,
}) => {
  const ana = await createRoomAsBot(server.url, 'poker');
  await ana.must('take_seat', { username: 'Ana' });
  const ben = await seatBot(newBot, ana.room.id, 'Ben');
  await ana.must('owner_start_hand');
  const tv = await newPhone({ ...TV, pristine: true });
  const splashes = await watchSplashes(tv);
  await tv.goto(`/tv/${ana.room.id}`);
  await expect(heading(tv, 'Waiting for')).toBeVisible();

  await botPlays(ana, 'all-in');
  await expect.poll(splashes).toEqual(['ALL-IN! Ana · 1,000']);
  await botPlays(ben, 'fold');
  await expect.poll(splashes).toEqual(['ALL-IN! Ana · 1,000', 'Ana wins 20']);
  await ana.must('owner_undo');
  await expect(news(tv)).toContainText('undid');
  expect(await tv.locator('.splash').count()).toBe(0);
  await ana.must('owner_redo');
  await expect(news(tv)).not.toContainText('undid');
  expect(await splashes()).toHaveLength(2);

  // Ana has 20 more than Ben can call.
  await ana.must('owner_start_hand');
  await botPlays(ben, 'call');
  await botPlays(ana, 'all-in');
  await botPlays(ben, 'call');
  await expect(tv.locator('.plate .chips')).toHaveText(['20', 'All-in']);
  ana.close();
});
