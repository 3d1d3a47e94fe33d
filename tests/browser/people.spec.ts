import { expect, test } from './fixtures.ts';
import { playAllIn, seatBots, sheet } from './night-steps.ts';
import {
  button,
  createGame,
  expectMarks,
  joinGame,
  link,
  openMenu,
  setHidden,
  startWithBot,
  tapSquares,
} from './steps.ts';

const LONGEST = 'Wilhelmina Featherstones';

async function askFor(page, code, name) {
  await page.goto(`/game/${code}`);
  await button(page, 'Already playing? Get your seat').click();
  await button(page, `I'm ${name}`).click();
  await expect(page.getByText('Waiting for approval...')).toBeVisible();
}

test('a request can be put aside and cancelled, and the older phone signs the newer out', async ({
  newPhone,
  newBot,
}) => {
  const [ana, ben, other] = [await newPhone(), await newPhone(), await newPhone()];
  const code = await createGame(ana, 'Ana');
  await (await newBot(code, LONGEST)).must('player_leave');
  await joinGame(ben, code, LONGEST);
  await setHidden(ben, true);

  await askFor(other, code, LONGEST);
  await expect(other.getByText('Ask Ana to approve it on their phone.')).toBeVisible();
  const request = sheet(ana, `Is that ${LONGEST}?`);
  await expect(request).toContainText(await other.locator('.number').innerText());
  await button(request, 'Close').click();
  await expect(button(ana, 'A phone is asking for a seat. Answer')).toBeVisible();
  await button(other, 'Cancel request').click();
  await expect(button(ana, 'A phone is asking for a seat. Answer')).toBeHidden();

  await button(other, `I'm ${LONGEST}`).click();
  await button(request, 'Close').click();
  await button(ana, 'A phone is asking for a seat. Answer').click();
  await button(ana, 'Approve').click();
  await expect(button(other, 'Menu')).toBeVisible();

  await setHidden(ben, false);
  await expect(sheet(ben, 'Another phone has your seat')).toContainText('Approved by Ana');
  await button(ben, 'Sign it out').click();
  await expect(other.getByText('This phone has been signed out of its seat.')).toBeVisible();
  await expect(button(other, 'Menu')).toBeHidden();
});

test('a locked room tells each phone the truth, and lets in the host’s TV', async ({ newPhone, newBot }) => {
  const [ana, late, outside, tv] = [await newPhone(), await newPhone(), await newPhone(), await newPhone()];
  const code = await createGame(ana, 'Ana');
  (await newBot(code, 'Ben')).close();
  await late.goto(`/game/${code}`);
  await expect(button(late, 'Join Game')).toBeVisible();
  await openMenu(ana);
  await ana.getByLabel('Lock the room').check();
  await expect(late.getByRole('alert')).toContainText('The host has locked this game.');
  await expect(button(late, 'Join Game')).toBeHidden();

  await button(ana, 'Show on a TV').click();
  const [address, ...codes] = await ana.getByRole('dialog').locator('dd').allInnerTexts();
  await tv.goto(`http://${address}`);
  for (const [at, label] of [/Enter the code/, /Enter the key/].entries())
    await tv.getByLabel(label).fill(codes[at].toLowerCase());
  await expect(tv.getByRole('listitem')).toHaveCount(2);

  await outside.goto(`/game/${code}`);
  const ask = async (name) => {
    await outside.getByLabel('Your name in the game').fill(name);
    await button(outside, 'Ask for my seat').click();
  };
  await ask('Benn');
  await expect(outside.getByText('Nobody in this game has that name.')).toBeVisible();
  await ask('ben');
  await expect(outside.getByText('Ask Ana to approve it')).toBeVisible();
  await button(ana, 'Refuse').click();
  await expect(outside.getByText('The table said no')).toBeVisible();
  await button(outside, 'Start again').click();
  await ask('Ben');
  await button(ana, 'Approve').click();
  await expect(button(outside, 'Menu')).toBeVisible();
});

test('the host’s key is offered once, and restores the host in a locked room', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone({ permissions: ['clipboard-read', 'clipboard-write'] });
  await ana.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  const { code } = await startWithBot(ana, newBot);
  const offer = ana.getByRole('button', { name: /save the host’s key/ });
  await expect(offer).toBeHidden();
  await tapSquares(ana, [0, 1, 2, 3, 4]);
  await offer.click();
  await button(ana, 'Make my key').click();
  await button(sheet(ana, 'Host’s key'), 'Copy').click();
  const key = await ana.evaluate(() => navigator.clipboard.readText());
  expect(await ana.evaluate(() => window.askedToPersist)).toBe(true);
  await ana.reload();
  await openMenu(ana);
  await expect(offer).toBeHidden();
  await ana.getByLabel('Lock the room').check();

  // Pasted, since an installed iPhone app is never handed a link.
  const next = await newPhone();
  await next.goto('/');
  await next.getByLabel('Join with Code').fill(key);
  await button(next, 'Join').click();
  await next.getByLabel('Sign out the host’s other phones').check();
  await button(next, 'Host on this phone').click();
  await expect(button(next, 'Play Again')).toBeVisible();
  await expect(next).toHaveURL(`/game/${code}`);
  await expect(ana.getByRole('heading', { name: 'This game is locked' })).toBeVisible();
});

test('a seat outlasts the erasing of all that scripts stored', async ({ newPhone, newBot }) => {
  const ana = await newPhone();
  const answered = ana.waitForResponse('/api/session');
  const { code } = await startWithBot(ana, newBot);
  await tapSquares(ana, [7]);
  await expectMarks(ana, [7]);
  const [, value] = /^tableside-session=(\w+); Max-Age=34560000/.exec(
    await (await answered).headerValue('set-cookie'),
  );

  const monthLater = await newPhone({ pristine: true });
  await monthLater
    .context()
    .addCookies([{ name: 'tableside-session', value, url: new URL(ana.url()).origin }]);
  // A script that wrote the cookie again would make it one that Safari erases.
  await monthLater.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(Document.prototype, 'cookie');
    Object.defineProperty(document, 'cookie', {
      get,
      set: (text) => (window.written = [window.written, text].join()),
    });
  });
  await monthLater.goto(`/game/${code}`);
  await expectMarks(monthLater, [7]);
  expect(await monthLater.evaluate(() => window.written)).not.toContain('session');
});

test('everyone sees who will stand in, and the host is told what leaving means', async ({
  newPhone,
  server,
}) => {
  const { bots, phoneOf } = await seatBots({ server, newPhone }, ['Ana', LONGEST, 'Cy']);
  const [ana, cy] = [
    await phoneOf(bots[0]),
    await phoneOf(bots[2], { viewport: { width: 320, height: 568 } }),
  ];
  await bots[0].must('owner_start_hand');
  for (const bot of bots) {
    await bot.until(({ waitingOn }) => waitingOn[0] === bot.id);
    await bot.must('player_action', { action: bot === bots[0] ? 'all-in' : 'call' });
  }
  bots[0].close();
  await setHidden(ana, true);
  await expect(cy.getByText(new RegExp(`${LONGEST} stands in for the host in [23]\\d`))).toBeInViewport({
    ratio: 1,
  });

  await setHidden(ana, false);
  bots[1].close();
  await openMenu(ana, 'Give up my seat');
  await expect(sheet(ana, 'Give up your seat?')).toContainText('Cy becomes the host.');
  await button(ana, 'Cancel').click();
  await button(ana, 'Players').click();
  await button(ana, `Options for ${LONGEST}`).click();
  await button(ana, 'Make host').click();
  await expect(ana.getByText(`${LONGEST} is away, so nobody has the host’s tools`)).toBeVisible();
});

test('after the night, a new phone gets its seat, a closed one follows, and a deleted room says so', async ({
  newPhone,
  server,
}) => {
  const { bots, phoneOf } = await seatBots({ server, newPhone }, ['Ana', 'Ben', 'Cy']);
  const [ana, ben] = bots;
  const code = ana.room.id;
  let cy = await phoneOf(bots[2]);
  await playAllIn(ana, ana, ben);
  await ana.must('owner_end_night');
  ben.close();

  const borrowed = await newPhone();
  await borrowed.goto(`/game/${code}`);
  await button(borrowed, 'Played tonight? Get your seat').click();
  await button(borrowed, 'Already playing? Get your seat').click();
  await button(borrowed, "I'm Ben").click();
  await ana.until(({ you }) => you.approvals.length > 0);
  await ana.must('answer_claim', { claimId: ana.room.you.approvals[0].claimId, approve: true });
  await borrowed.getByRole('button', { name: /^Tick off/ }).click();
  await ana.until(({ settlement }) => settlement.every(({ from }) => from !== ben.id));

  await cy.close();
  cy = await cy.context().newPage();
  await borrowed.goto('about:blank');
  await ana.must('switch_game', { game: 'number-bingo' });
  await cy.goto('/');
  await expect(cy.getByRole('heading', { level: 1 })).toHaveText('Number Bingo');
  await link(cy, 'Home').click();
  await button(cy, 'Leave').click();
  await expect(cy.getByRole('navigation', { name: 'Recent games' })).toContainText(code);

  await ana.must('delete_room');
  await cy.reload();
  await expect(cy.getByRole('link', { name: 'Create Game' })).toBeVisible();
  await expect(cy.getByRole('navigation', { name: 'Recent games' })).toBeHidden();
  await cy.goto(`/game/${code}`);
  await expect(cy.getByRole('alert')).toHaveText('This game has been deleted.');

  await borrowed.goto('/');
  await borrowed.getByRole('link', { name: /result.*Deleted/ }).click();
  await expect(borrowed.getByRole('alert')).toContainText('This game has been deleted.');
  await expect(button(borrowed, 'Show QR code')).toBeHidden();
});

test('a watcher who reloads is still watching', async ({ newPhone }) => {
  const [ana, watcher] = [await newPhone(), await newPhone()];
  await watcher.goto(`/game/${await createGame(ana, 'Ana')}`);
  await button(watcher, 'Just watch').click();
  await watcher.reload();
  await button(watcher, 'You are watching. Join in').click();
  await expect(button(watcher, 'Join Game')).toBeVisible();
});
