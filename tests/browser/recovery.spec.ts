import { expect, test } from './fixtures.ts';
import { callFirst, expectCalled } from './number-steps.ts';
import { botPlays, startingWith } from './poker-steps.ts';
import { button, createGame, expectAccessible, expectMarks, joinGame, openMenu } from './steps.ts';
import { setHidden, switchTo, startWithBot, tapSquares } from './steps.ts';

const bar = (page) => page.getByText('Connection lost. Trying to reconnect...');
const marksOf = (room, name) => room.players.find((player) => player.name === name).marks;

async function expectLog(page, pattern, count) {
  await openMenu(page, 'Log');
  await expect(page.getByRole('dialog').getByText(pattern)).toHaveCount(count);
  await button(page, 'Close').click();
}

test('taps made in a silent drop, a lost answer and an outage each count once', async ({
  newPhone,
  newBot,
  network,
}) => {
  const ana = await newPhone({ baseURL: network.url });
  const { ben } = await startWithBot(ana, newBot);

  network.dropSilently();
  await tapSquares(ana, [0, 1, 2]);
  await expectMarks(ana, [0, 1, 2]);

  network.loseAnswers();
  await tapSquares(ana, [7]);
  await ben.until((room) => marksOf(room, 'Ana') === 4);
  await expectMarks(ana, [0, 1, 2, 7]);

  network.cut();
  await tapSquares(ana, [20, 21, 21]);
  await expect(bar(ana)).toBeVisible();
  await expect(ana.getByText('2 taps waiting')).toBeVisible();
  network.restore();
  await expectMarks(ana, [0, 1, 2, 7, 20]);
  await expect(bar(ana)).toBeHidden();
  await expectLog(ana, /^Ana marked/, 5);
});

test('a call and a bet whose answers are lost each count once', async ({ newPhone, newBot, network }) => {
  const ana = await newPhone({ baseURL: network.url });
  const ben = await newBot(await createGame(ana, 'Ana', 'Number Bingo'), 'Ben');
  await button(ana, 'Start Game').click();
  await ben.until(({ stage }) => stage === 'playing');
  if (ben.room.onTurn === ben.id) await ben.must('call_number', { number: 1 });
  await expect(ana.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  network.loseAnswers();
  await expectCalled(ana, await callFirst(ana));
  await expectLog(ana, /^Ana called/, 1);

  // Or poker's screens would be requested over an idle connection that is just as deaf.
  network.cut();
  network.restore();
  await switchTo(ana, 'Poker Chips');
  await button(ana, 'Open the table').click();
  await ben.until(({ game, seated }) => game === 'poker' && seated.length === 1);
  await ben.must('take_seat', { username: 'Ben' });
  await button(ana, 'Deal first hand').click();
  await ben.until(({ stage }) => stage === 'playing');
  await expect(startingWith(ana, 'Call')).toBeEnabled();
  network.loseAnswers();
  await startingWith(ana, 'Call').click();
  await botPlays(ben, 'check');
  await botPlays(ben, 'check');
  await expect(button(ana, 'Check')).toBeEnabled();
  await expectLog(ana, /^Ana call(s|ed)/, 2);
});

test('unlocking the phone replaces a dead socket, with no timer running', async ({
  newPhone,
  newBot,
  network,
}) => {
  const ana = await newPhone({ baseURL: network.url });
  await ana.clock.install();
  const { ben } = await startWithBot(ana, newBot);
  await setHidden(ana, true);
  await ben.until((room) => room.people[0].connectionStatus === 'disconnected');
  network.dropSilently();
  await ben.must('mark_square', { squareIndex: 4 });

  await ana.clock.pauseAt(Date.now() + 300_000);
  await setHidden(ana, false);
  await ana.clock.runFor(1);
  await expect(ana.getByRole('list', { name: 'Progress' })).toContainText('1/25');
  await ben.until((room) => room.people[0].connectionStatus === 'connected');
});

test('a network that blocks sockets is named', async ({ newPhone }) => {
  const ana = await newPhone({ pristine: true });
  await createGame(ana, 'Ana');
  await ana.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(new URL('/blocked', url));
      }
    };
  });
  await ana.reload();
  await expect(ana.getByText('This network blocks the game. Try mobile data.')).toBeVisible({
    timeout: 30_000,
  });
});

test('several tabs and quick reloads are one player', async ({ newPhone, newBot }) => {
  const first = await newPhone();
  const { code, ben } = await startWithBot(first, newBot);
  const second = await first.context().newPage();
  for (let reloads = 0; reloads < 5; reloads++) await second.goto(`/game/${code}`);
  await tapSquares(first, [1]);
  await tapSquares(second, [2]);
  await expectMarks(first, [1, 2]);
  await expectMarks(second, [1, 2]);
  await first.close();
  await tapSquares(second, [3]);
  await ben.until((room) => marksOf(room, 'Ana') === 3);
  expect(ben.room.people).toMatchObject([{ name: 'Ana', connectionStatus: 'connected' }, { name: 'Ben' }]);
});

test('a seat comes back on a new phone once the table approves, even in a locked room', async ({
  newPhone,
}) => {
  const [ana, sam, spare, third] = await Promise.all([newPhone(), newPhone(), newPhone(), newPhone()]);
  const code = await createGame(ana, 'Ana');
  await joinGame(sam, code, 'Sam');
  await button(ana, 'Play with 2').click();
  await tapSquares(sam, [11]);
  await expectMarks(sam, [11]);

  await spare.goto(`/game/${code}`);
  await spare.getByLabel('Your name').fill('sam');
  await button(spare, 'Watch and play next').click();
  await button(spare, "I'm Sam").click();
  await expect(sam.getByRole('dialog', { name: 'Is that you?' })).toBeVisible();
  await expect(ana.getByRole('dialog')).toHaveCount(0);
  await expectAccessible(sam);
  await button(sam, 'Approve').click();
  await expectMarks(spare, [11]);
  await expect(ana.getByText('Sam is on another phone')).toBeVisible();

  await Promise.all([sam.close(), spare.close()]);
  await openMenu(ana);
  await ana.getByLabel('Lock the room').check();
  await expect(ana.getByText('The room is locked')).toBeVisible();
  await third.goto(`/game/${code}`);
  await third.getByLabel('Your name in the game').fill('Sam');
  await button(third, 'Ask for my seat').click();
  await button(ana, 'Approve').click();
  await expectMarks(third, [11]);
});

test('the host deletes the game for everyone', async ({ newPhone }) => {
  const [ana, ben] = await Promise.all([newPhone(), newPhone()]);
  await joinGame(ben, await createGame(ana, 'Ana'), 'Ben');
  await openMenu(ana, 'Delete this game');
  await button(ana, 'Delete').click();
  await expect(ben.getByRole('alert')).toHaveText('This game has been deleted.');
  await ben.goto('/');
  await expect(ben.getByText('Create Game')).toBeVisible();
  await expect(ben.getByRole('navigation', { name: 'Recent games' })).toHaveCount(0);
});
