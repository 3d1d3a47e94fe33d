import { CROWD, LIST, NAMES } from '../check/content.ts';
import { tour } from '../check/tour.ts';

async function mark(bot, squares) {
  for (const squareIndex of squares) await bot.must('mark_square', { squareIndex });
}

tour('challenge bingo', async ({ room, phone }) => {
  const [host, ...guests] = await room('challenge-bingo', NAMES.slice(0, 8));
  const screen = await phone(host);
  await screen.check('lobby');
  await screen.checkSheet('Your own list', 'PackPicker');
  await host.must('set_table_size', { size: 8 });
  await host.must('use_list', { title: LIST.title, challenges: LIST.challenges });
  await host.must('start_game');
  await mark(guests[0], [0, 1, 2, 3]);
  await screen.see('Large text');
  await screen.check('play');
  await screen.page.locator('.board button').first().dispatchEvent('contextmenu');
  await screen.check('Board');
  await screen.tap('Mark', 'Large text');
  await screen.check('large text');
  await mark(guests[0], [4]);
  await screen.see('Play Again');
  await screen.check('result');
});

tour('a party', async ({ room, phone }) => {
  const [host, ...guests] = await room('challenge-bingo', CROWD);
  await host.must('set_table_size', { size: 300 });
  await host.must('use_list', { title: LIST.title, challenges: LIST.challenges });
  await host.must('set_ways', { caller: 'host', pattern: 'full' });
  await host.must('use_paper');
  const screen = await phone(host, { colorScheme: 'dark' });
  await screen.checkSheet('Ways to play', 'ChallengeLobby');
  await host.must('start_game');
  for (let call = 0; call < 4; call++) await host.must('call_next');
  await screen.see('Call the next');
  await screen.check('calling and playing');
  await screen.tap('Check a card');
  await screen.fill('Card number', '1999');
  await screen.tap('Check');
  await host.until(({ paper }) => paper.checked);
  await screen.check('CheckCard');
  await screen.close();

  for (const guest of guests.slice(0, 4)) await mark(guest, LIST.challenges.keys());
  while (!host.room.result) await host.must('call_next');
  await screen.see('Play Again');
  await screen.check('a shared win');

  await host.must('open_lobby');
  await host.must('set_ways', { balls: true, caller: 'timer', secondsPerCall: 60 });
  await host.must('set_playing', { playing: false });
  await host.must('start_game');
  await screen.see('Pause the calls');
  await screen.check('calling balls');
});
