import { cpSync, rmSync } from 'node:fs';
import { SAVED } from '#shared/client/saved.ts';
import { GAMES } from '#shared/games/registry.ts';
import { createRoom } from '#shared/room/create.ts';
import { TextStore } from '#shared/room/storage/text-store.ts';
import { fixture, ROOMS } from '../fixtures/load.ts';
import { seededRandom } from '../support/random.ts';
import { TestRoom } from '../support/test-room.ts';
import { expect, test } from './fixtures.ts';
import { IDLE_PATH } from './phones.ts';
import { startingWith } from './poker-steps.ts';
import { button, expectMarks, link, openMenu, startWithBot, tapSquares } from './steps.ts';

const codeOf = (name) => fixture(name).seenByBen.id;
const everythingSaved = (page) => page.evaluate(() => ({ ...localStorage }));

/** Replaces what the phone has saved, from a page that runs none of the app. */
async function install(page, storage) {
  await page.goto(IDLE_PATH);
  await page.evaluate((saved) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(saved)) localStorage.setItem(key, text);
  }, storage);
}

/** A phone last used with the first release, which cannot reach any room. */
async function oldPhone(newPhone) {
  const page = await newPhone({ pristine: true });
  await page.routeWebSocket(/parties/, () => undefined);
  await install(page, fixture('phone').storage);
  return page;
}

async function bingoOnThisDevice(page) {
  await page.getByLabel('Player 1').fill('Ana');
  await page.getByLabel('Player 2').fill('Ben');
  await button(page, 'Play').click();
}

test('a phone from the first release opens offline with all that it had', async ({ newPhone }) => {
  const page = await oldPhone(newPhone);
  for (const name of ROOMS) {
    await page.goto(`/game/${codeOf(name)}`);
    if (name === 'poker-ended') await expect(page.locator('main')).toContainText(/Ben.*€/);
    if (name === 'challenge-bingo') await expectMarks(page, [0, 1, 2, 3, '4 pending']);
    await openMenu(page);
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
  }
  await page.goto('/create');
  await link(page, 'Tableside').click();
  await button(page, 'Earlier games').click();
  await expect(page.getByRole('navigation', { name: 'Recent games' }).getByRole('link')).toHaveCount(
    ROOMS.length,
  );

  await page.goto('/play');
  await button(page, 'Carry on').click();
  await startingWith(page, 'Fold').click();
  await expect(startingWith(page, 'Deal')).toBeVisible();
  await openMenu(page, 'Switch game');
  await page.getByRole('radio', { name: 'Challenge Bingo' }).check();
  await button(page, 'Play Challenge Bingo').click();
  await button(page, 'Your own list').click();
  await startingWith(page, 'Sheep number 0').click();
  await expect(page.getByRole('list', { name: 'Challenges' }).getByRole('listitem')).toHaveText(
    Array.from({ length: 25 }, (_, n) => `Sheep number ${n}`),
  );
});

test('no damaged value blanks a game or Home', async ({ newPhone }) => {
  test.slow();
  const page = await oldPhone(newPhone);
  const game = `/game/${codeOf('challenge-bingo')}`;
  await page.goto('/play');
  await button(page, 'Carry on').click();
  await expect(button(page, 'Menu')).toBeVisible();
  await page.goto(game);
  await expect(button(page, 'Menu')).toBeVisible();
  const saved = await everythingSaved(page);
  const isRoomOrLocal = (key) => /:(room|local):/.test(key);

  async function expectScreens(keys, text, paths) {
    await install(page, { ...saved, ...Object.fromEntries(keys.map((key) => [key, text])) });
    for (const [path, words] of Object.entries(paths)) {
      await page.goto(path);
      if (path === '/play') await button(page, 'Carry on').click();
      await expect(page.locator('body'), `${keys} as ${text}, at ${path}`).toContainText(words);
    }
  }

  for (const text of ['{"cut', '7', '[null]', '{"room":{},"at":3}']) {
    // These are read apart from each other, so they can be damaged together.
    const small = Object.keys(saved).filter((key) => !isRoomOrLocal(key));
    await expectScreens(small, text, { [game]: /Ana.*Cyd/s, '/play': 'Fold' });
    await expectScreens([`${SAVED}room:${game.slice(-6)}`, `${SAVED}resume`], text, {
      [game]: 'Looking for',
    });
    await expectScreens([`${SAVED}room:${game.slice(-6)}`, `${SAVED}local:snapshot`], text, {
      '/play': 'Fold',
    });
    await page.context().clearCookies();
    await expectScreens(Object.keys(saved), text, {
      '/': 'Play on this device',
      '/play': 'could not be opened',
    });
  }

  await install(page, saved);
  await page.goto('/play');
  await button(page, 'Carry on').click();
  await startingWith(page, 'Fold').click();
  await expect(startingWith(page, 'Deal')).toBeVisible();
  const played = await everythingSaved(page);
  const last = Object.keys(played).find((key) => key.includes(':local:') && !(key in saved));
  await install(page, { ...played, [last]: '{"cut' });
  await page.goto('/play');
  await expect(page.getByText('The last few taps')).toBeVisible();
  await startingWith(page, 'Fold').click();
  await expect(startingWith(page, 'Deal')).toBeVisible();
});

test('a tap that a full device cannot save is refused, and play goes on once there is room', async ({
  newPhone,
}) => {
  const page = await newPhone();
  await page.goto('/play');
  await bingoOnThisDevice(page);
  await startingWith(page, 'Start').click();
  await tapSquares(page, [0]);
  await expectMarks(page, [0]);
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tapSquares(page, [5, 6, 7, 8, 10, 11]);
  await expect(page.getByText('storage is full')).toBeVisible();
  await expectMarks(page, [0]);
  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => /^filler/.test(key) && localStorage.removeItem(key)),
  );
  await tapSquares(page, [9]);
  await page.reload();
  await expectMarks(page, [0, 9]);
});

/** What a device holds after six have played this many hands on it, with bets on every street. */
function afterHands(count) {
  const [shelf, random] = [new Map(), seededRandom(1)];
  const [roomId, session] = ['LLLLLL', 'the-device-that-everyone-shares'];
  const request = { game: 'poker', session, name: 'Ana', phoneless: ['Ben', 'Cyd', 'Dee', 'Eve', 'Fay'] };
  createRoom(new TextStore(shelf), GAMES, roomId, request, Date.now(), random);
  const table = Object.assign(new TestRoom('poker', { shelf }), { now: Date.now() });
  const phone = table.phone('Ana', { roomId, session, patches: true });
  let number = 0;
  const tap = (type, payload, as?) => {
    phone.frames.length = 0;
    phone.must(type, payload, { stream: 'abcdefghij', number: ++number, as });
  };
  for (const { id } of phone.room.people) tap('owner_buy_in', { playerId: id, amount: 100_000 });
  for (let hand = 0; hand < count; hand++) {
    tap('owner_start_hand');
    while (phone.room.turn) {
      const [{ actions, toCall, minTo }, roll] = [phone.room.turn, random()];
      const action =
        roll < 0.15
          ? actions.includes('bet')
            ? 'bet'
            : 'raise'
          : toCall && roll < 0.55
            ? 'fold'
            : actions[1];
      tap('player_action', { action, amount: roll < 0.15 ? minTo : undefined }, phone.room.waitingOn[0]);
    }
    const potWinners = phone.room.pots.map(({ id, eligiblePlayerIds: ids }) => ({
      potId: id,
      winnerPlayerIds: [ids[hand % ids.length]],
    }));
    if (phone.room.handId !== null) tap('owner_select_winners', { potWinners });
  }
  return Object.fromEntries([...shelf].map(([key, text]) => [`${SAVED}local:${key}`, text]));
}

test('a night of 2,000 hands fits on one device', async ({ newPhone }) => {
  test.slow();
  const night = afterHands(2000);
  // Of the five million characters that a browser allows.
  expect(Object.entries(night).flat().join('').length).toBeLessThan(3e6);
  const page = await newPhone();
  await install(page, night);
  await page.goto('/play');
  await button(page, 'Carry on').click();
  await startingWith(page, 'Deal').click();
  await expect(startingWith(page, 'Fold')).toBeVisible();
  await page.reload();
  await openMenu(page, 'Log');
  await expect(page.getByText(/Hand 2,?001 is dealt/).first()).toBeVisible();
});

test('after the server is restored from a backup, the player is told', async ({
  newPhone,
  newBot,
  server,
}) => {
  const page = await newPhone();
  await startWithBot(page, newBot);
  const backup = `${server.data}-backup`;
  await tapSquares(page, [0]);
  await expectMarks(page, [0]);
  cpSync(server.data, backup, { recursive: true });
  await tapSquares(page, [1, 2]);
  await expectMarks(page, [0, 1, 2]);
  await server.kill();
  rmSync(server.data, { recursive: true });
  cpSync(backup, server.data, { recursive: true });
  await server.restart();
  await expect(page.getByRole('alert')).toContainText('older copy');
  await expectMarks(page, [0]);
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toBeHidden();
});
