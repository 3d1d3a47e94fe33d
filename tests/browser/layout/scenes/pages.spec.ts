import { encodeList } from '#app/games/challenge-bingo/lists/list-link.ts';
import { workbook } from '../../../support/workbook.ts';
import { LIST, NAMES } from '../check/content.ts';
import { tour } from '../check/tour.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)';

tour('starting', async ({ phone }) => {
  const screen = await phone('/', { userAgent: IPHONE });
  await screen.check('/');
  await screen.checkSheet('Install app', 'InstallSheet');
  await screen.checkSheet('Scan QR code', 'Scanner');
  await screen.tap('Create Game', 'Create');
  await screen.check('/create');

  await screen.page.route('/api/rooms', (route) => route.fulfill({ status: 429, body: 'Error 1027' }));
  await screen.fill('Your name', NAMES[0]);
  await screen.tap('Create');
  await screen.see('The server is at its daily limit');
  await screen.check('QuotaSheet');

  await screen.tap('Play on this device');
  await screen.see('No network needed. Everyone shares this screen.');
  await screen.tap('Add a player');
  for (const at of [1, 2]) await screen.page.locator('.input').nth(at).fill(NAMES[at]);
  await screen.check('/play');
  await screen.tap('Play');
  await screen.tap('Start Game');
  await screen.see('Large text');
  await screen.check('a game on one device');
  await screen.tap('Menu', 'Save or move this game');
  await screen.check('taking it online');
});

tour('lists', async ({ phone }) => {
  const screen = await phone(`/lists#${encodeList(LIST)}`);
  await screen.check('a shared list');
  await screen.tap('Save to your lists');
  await screen.see('Bingo lists');
  await screen.check('/lists');
  await screen.tap(LIST.title);
  await screen.check('a saved list');
  await screen.tap('Edit');
  const rows = LIST.challenges.map(({ text }, at) => [NAMES[at % 10], text]);
  const buffer = workbook({ wedding: [['Mohammed', 'Somebody'], ...rows], weekend: [['Paz']] });
  await screen.page.locator('[type=file]').setInputFiles({ name: 'wedding.xlsx', mimeType: '', buffer });
  await screen.see('First row is a header');
  await screen.check('editing a table');
});

tour('cards', async ({ phone }) => {
  const screen = await phone(`/cards#${encodeList(LIST)}`);
  await screen.fill('Card number', '1999');
  await screen.check('/cards');
  await screen.tap('Print cards');
  await screen.fill('Cards', '2');
  await screen.check('printing');
  await screen.page.goBack();
  await screen.tap('Play on phones');
  await screen.see('Invite');
  await screen.check('a card in play');
  await screen.checkSheet('Invite', 'InviteSheet');
});
