import { expect, test } from './fixtures.ts';
import { button, createGame, joinGame, link, openMenu, squares } from './steps.ts';
import { createRoomAsBot } from '../support/bot.ts';
import { cardSet } from '#shared/games/challenge-bingo/cards.ts';
import { toGo } from '#shared/games/bingo/lines.ts';

const TV = { viewport: { width: 1280, height: 720 } };

test('a host calls 75 balls for phones, bots, a paper card and a TV, and plays on for the next prize', async ({
  newPhone,
  newBot,
}) => {
  test.slow();
  const small = { viewport: { width: 360, height: 640 } };
  const [ana, ben, cy, tv] = await Promise.all([
    newPhone({ ...small, realTime: true }),
    newPhone(small),
    newPhone(),
    newPhone({ ...TV, pristine: true }),
  ]);
  await tv.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });
  const code = await createGame(ana, 'Ana');
  await joinGame(ben, code, 'Ben');
  const bots = [await newBot(code, 'Bot 1'), await newBot(code, 'Bot 2')];
  const [bot] = bots;
  await expect(button(ana, 'Make room for 8')).toBeVisible();
  await ana.getByRole('checkbox', { name: 'Party' }).check();
  for (let count = 3; count <= 11; count++) bots.push(await newBot(code, `Guest with long name ${count}`));
  await expect(ben.getByText('Players (13/300)')).toBeVisible();
  await expect(ben.getByText('And 8 others')).toBeVisible();

  await ana.getByRole('button', { name: 'Ways to play' }).click();
  await ana.getByLabel('75 balls').check();
  await ana.getByLabel('I am playing too').uncheck();
  await ana.getByLabel('Paper cards').check();
  await expect(link(ana, 'Print cards')).toHaveAttribute('href', /^\/cards#print&set=\d{5}&.*pack=balls/);
  const seed = await ana.getByLabel('Set number').inputValue();
  await link(ana, 'Print cards').click();
  await expect(button(ana, 'Print')).toBeVisible();
  await button(ana, 'Back to the game').click();
  await expect(
    ben.getByText('75 balls · Free centre · One line · The host calls · Paper cards'),
  ).toBeVisible();
  await tv.goto(`/game/${code}/table`);
  await expect(tv.getByText('Scan to join')).toBeVisible();
  await expect(tv.getByRole('listitem').filter({ hasText: /Guest.*….?11/ })).toBeVisible();
  await button(ana, 'Start Game').click();
  await expect(tv.getByText('Waiting for the first call')).toBeVisible();

  await joinGame(cy, code, 'Cy');
  await expect(cy.getByText('Place 1 of 13')).toBeVisible();
  await expect(squares(ana)).toHaveCount(0);

  const calls = () => bot.room.calls.balls;
  async function call() {
    const { count } = bot.room.calls;
    // The keyboard need not wait out the guard against double taps.
    await button(ana, 'Call the next').press('Enter');
    await bot.until((room) => room.calls.count > count);
    await expect(ana.locator('[aria-busy=true]')).toHaveCount(0);
  }
  // A double tap draws one call. The page times it, so that a busy machine cannot stretch the gap.
  await button(ana, 'Call the next').click({ trial: true });
  await button(ana, 'Call the next').evaluate(async (target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    target.click();
    await new Promise((resolve) => setTimeout(resolve, 150));
    document.elementFromPoint(x + width / 2, y + height / 2)?.click();
  });
  await bot.until((room) => room.calls.count > 0);
  const [first] = bot.room.calls.latest;
  for (const page of [ana, ben, tv])
    await expect(page.getByText(first, { exact: true }).first()).toBeVisible();
  await expect.poll(() => tv.evaluate(() => window.spoken)).toEqual([first]);
  expect(calls()).toHaveLength(1);

  // A paper card that has not won cannot be given the prize.
  async function check(number) {
    await button(ana, 'Check a card').click();
    await ana.getByLabel('Card number').fill(String(number));
    await button(ana, 'Check').click();
  }
  await check(1);
  await expect(tv.getByRole('heading', { name: /^Card 1 has [34] to go\.$/ })).toBeVisible();
  await expect(button(ana, 'Give it the prize')).toHaveCount(0);
  await button(ana, 'Close').click();

  const paper = cardSet('balls', { side: 5, hasFreeCentre: true }, seed);
  const hasLine = (number) =>
    toGo(
      paper.card(number).map((index) => index === null || calls().includes(index + 1)),
      'line',
    ) === 0;
  const printed = Array.from({ length: 2000 }, (_, index) => index + 1);
  while (!printed.some(hasLine)) await call();
  const lucky = printed.find(hasLine);
  await check(lucky);
  await expect(tv.getByRole('heading', { name: `Card ${lucky} has bingo!` })).toBeVisible();
  await button(ana, 'Give it the prize').click();
  await expect(ben.getByRole('dialog')).toContainText(`Card ${lucky}`);
  await expect(tv.getByRole('group', { name: `Card ${lucky}` })).toBeVisible();

  // A square that is marked before it is called does not count.
  await button(ana, 'Play on for two lines').click();
  await expect(tv.getByRole('list', { name: 'Prizes so far' })).toContainText(`Card ${lucky}`);
  const numbers = await squares(ben).allInnerTexts();
  const uncalled = numbers.findIndex((text) => /\d/.test(text) && !calls().includes(parseInt(text)));
  const before = await ben.getByRole('heading', { name: 'to go' }).innerText();
  await squares(ben).nth(uncalled).click();
  await expect(squares(ben).nth(uncalled)).toHaveAttribute('aria-pressed', 'true');
  await expect(ben.getByRole('heading', { name: 'to go' })).toHaveText(before);

  // Some bots mark everything, so the first call that completes one of theirs ends it.
  for (const each of bots.slice(0, 4)) {
    for (let squareIndex = 0; squareIndex < 25; squareIndex++)
      await each.must('mark_square', { squareIndex });
  }
  while (!bot.room.result) await call();
  const winner = bot.room.people.find(({ id }) => id === bot.room.result.winnerIds[0]).name;
  await expect(tv.getByRole('group', { name: winner }).first()).toBeVisible();
  await expect(tv.getByText(/^\s*Prize: Two lines\./)).toBeVisible();
  await expect(cy.getByRole('list', { name: 'Prizes so far' })).toContainText(`Card ${lucky}`);
  await expect(button(ana, 'Mis-tap? Take it back')).toHaveCount(0);
});

test('a small board that ends with no line names the closest, and nobody winning gets no confetti', async ({
  newPhone,
  newBot,
}) => {
  const [ana, tv] = await Promise.all([newPhone(), newPhone(TV)]);
  const code = await createGame(ana, 'Ana');
  const ben = await newBot(code, 'Ben');
  await tv.goto(`/game/${code}/table`);
  await ana.getByRole('button', { name: 'Ways to play' }).click();
  await ana.getByRole('dialog').getByRole('combobox').first().selectOption('3×3');
  await button(ana, 'Close').click();
  await button(ana, 'Play with 2').click();
  await expect(squares(ana)).toHaveCount(9);

  await openMenu(ana, 'End the game: closest line wins');
  for (const page of [ana, tv]) {
    await expect(page.getByRole('heading', { name: 'Nobody won' })).toBeVisible();
    await expect(page.getByText('The game ended before anyone had made a start.')).toBeVisible();
    await expect(page.locator('canvas')).toHaveCount(0);
  }

  await button(ana, 'Keep playing').click();
  await ben.until(({ status }) => status === 'playing');
  for (const squareIndex of [0, 1]) await ben.must('mark_square', { squareIndex });
  await openMenu(ana, 'End the game: closest line wins');
  for (const page of [ana, tv]) {
    await expect(page.getByText('Nobody got bingo. The closest wins, with 1 square to go.')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Ben’s closest line' })).toBeVisible();
  }

  await button(ana, 'Keep playing').click();
  await ben.until(({ status }) => status === 'playing');
  await ben.must('mark_square', { squareIndex: 2 });
  await button(ana, 'Play on for the next place').click();
  await openMenu(ana, 'End the game: closest line wins');
  for (const page of [ana, tv]) {
    await expect(page.getByRole('heading', { name: 'No more winners' })).toBeVisible();
    await expect(page.getByText('The game ended before the next prize was won.')).toBeVisible();
  }
});

test('a win that the whole party shares keeps long names apart, and the scoreboard says where it stops', async ({
  newPhone,
  newBot,
  server,
}) => {
  const [cy, tv] = await Promise.all([newPhone(), newPhone(TV)]);
  const host = await createRoomAsBot(server.url, 'challenge-bingo', 'Woman who hosts');
  const code = host.room.id;
  const challenges = [...'ABCDEFGH'].map((text) => ({ text }));
  await host.must('set_table_size', { size: 300 });
  await host.must('use_list', { challenges, fitBoard: true });
  await host.must('set_ways', { caller: 'host', pattern: 'full' });
  for (let count = 10; count < 30; count++) await newBot(code, `Woman with wide name ${count}`);
  await joinGame(cy, code, 'Cy');
  await tv.goto(`/game/${code}/table`);
  await host.must('start_game');
  for (let squareIndex = 0; squareIndex < 9; squareIndex++) await host.must('mark_square', { squareIndex });
  for (let call = 0; call < 8; call++) await host.must('call_next');

  await expect(tv.getByRole('heading', { level: 3 })).toHaveText([/Woman/, /10$/, /11$/]);
  await openMenu(cy, 'Scoreboard');
  await expect(cy.getByText('Only the top 20 are shown.')).toBeVisible();
  host.close();
});
