import { createRoomAsBot } from '../support/bot.ts';
import { wordsIn } from '../support/words.ts';
import { expect, test } from './fixtures.ts';
import { languagesKept, phoneIn, picker } from './language-steps.ts';
import { button, expectAccessible, installed, squares, startWithBot } from './steps.ts';

const expectLanguage = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);

test('a phone keeps only its own language, and another once it is chosen', async ({ newPhone, network }) => {
  const { page, text } = await phoneIn(newPhone, 'pt-PT', { baseURL: network.url, serviceWorkers: 'allow' });
  await page.goto('/');
  await expectLanguage(page, 'pt-BR');
  await installed(page);
  expect(await languagesKept(page)).toEqual(['pt']);
  await expect(picker(page).locator('option')).toHaveText([
    'English',
    'Español',
    'Deutsch',
    'Français',
    /Brasil/,
  ]);
  await expectAccessible(page);

  network.cut();
  await picker(page).selectOption('de');
  await expect(text('That language has to be downloaded first. Check the wifi and try again.')).toBeVisible();
  await expect(picker(page)).toHaveValue('pt-BR');

  network.restore();
  await picker(page).selectOption('de');
  await expectLanguage(page, 'de');
  expect(await languagesKept(page)).toEqual(['de', 'pt']);

  // Neither these cards' screens nor their pack has been shown before.
  network.cut();
  const german = await phoneIn(async () => page, 'de');
  await page.goto('/cards#play&set=20461&size=5&win=line&pack=office');
  await expect(german.squares('Your board')).toHaveCount(25);
  await german.expectNoEnglish();

  await page.getByRole('link', { name: german.words('Back') }).click();
  await expect(german.text('Print cards')).toBeVisible();
  await page.goto('/');
  await picker(page).selectOption('pt-BR');
  await expect(text('Create Game')).toBeVisible();
});

test('a waiting tap outlasts a change of language', async ({ newPhone, newBot }) => {
  const ana = await newPhone({ pristine: true });
  let isBlocked = false;
  await ana.routeWebSocket('**/parties/**', (phone) => {
    const room = phone.connectToServer();
    phone.onMessage((frame) => isBlocked || room.send(frame));
  });
  const { ben } = await startWithBot(ana, newBot);
  isBlocked = true;
  await squares(ana).nth(7).click();
  await button(ana, 'Menu').click();
  await picker(ana).selectOption('es');
  await expectLanguage(ana, 'es');
  expect(ben.room.players[0].marks).toBe(0);
  isBlocked = false;
  await ben.until(({ players }) => players[0].marks === 1);
  await expect(squares(ana, wordsIn('es')('Your board')).nth(7)).toHaveAttribute('aria-pressed', 'true');
});

test('the tiles start as the host’s language, and the host’s own list stays as typed', async ({
  newPhone,
  newBot,
}) => {
  const ana = await phoneIn(newPhone, 'es-ES');
  await ana.page.goto('/create');
  await ana.page.getByLabel(ana.words('Your name')).fill('Ana');
  await ana.button('Create').click();
  const tiles = ana.page.getByLabel(ana.words('Tiles on the table'));
  await expect(tiles).toHaveValue('scrabble-es');
  const ben = await newBot(ana.page.url().slice(-6), 'Ben');
  await tiles.selectOption('scrabble-fr');
  await ben.until(({ pack }) => pack === 'scrabble-fr');

  // Each is in the word game's pack too.
  const typed = ['A two-letter word', 'A five-letter word', 'A six-letter word', 'A blank is played'];
  await ana.button('Your own list').click();
  const lines = [...typed, 'uno (fácil)', 'dos', 'tres', 'cuatro'];
  await ana.page.getByRole('textbox').last().fill(lines.join('\n'));
  await ana.button('Use this list').click();
  await ana.button('Play with {0}', 2).click();
  for (const name of [...typed, 'uno']) await expect(button(ana.page, name)).toBeVisible();
});

test('a TV has its own language, and speaks the calls in it', async ({ newPhone, server }) => {
  const host = await createRoomAsBot(server.url, 'challenge-bingo', 'Ana');
  const tv = await newPhone({ pristine: true, viewport: { width: 1280, height: 720 }, isMobile: false });
  await tv.addInitScript(() => {
    speechSynthesis.speak = ({ text, lang }) => (window.spoken = { text, lang });
  });
  await host.must('set_table_size', { size: 300 });
  await host.must('set_ways', { caller: 'host' });
  await tv.goto(`/game/${host.room.id}/table`);
  await picker(tv).selectOption('fr');
  const words = wordsIn('fr');
  await expect(tv.getByText(words('Scan to join'))).toBeVisible();

  await host.must('start_game', { shortHanded: true });
  await expect(tv.getByText(words('Waiting for the first call'))).toBeVisible();
  await host.must('call_next');
  await host.until(({ calls }) => calls.count === 1);
  const text = expect.stringMatching(words(host.room.calls.latest[0]));
  await expect.poll(() => tv.evaluate(() => window.spoken)).toEqual({ text, lang: 'fr' });
  host.close();
});

test('the page itself speaks the language, before the app has arrived', async ({ newPhone }) => {
  const { page, button, text } = await phoneIn(newPhone, 'de-DE', { pristine: true });
  await page.route('**/_app/**', () => undefined);
  await page.goto('/game/BCDFGH', { waitUntil: 'commit' });
  await expect(button('Join Game')).toBeVisible();
  await expect(
    text('Tableside has not finished loading. Check the wifi: nothing has been lost.'),
  ).toBeAttached();
});
