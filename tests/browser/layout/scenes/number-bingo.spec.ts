import { NUMBERS } from '#shared/games/number-bingo/card.ts';
import { tour } from '../check/tour.ts';

/** Everyone calls the lowest number left, until `count` are called or somebody has bingo. */
async function callNumbers(bots, count = NUMBERS.length) {
  const [host] = bots;
  for (const number of NUMBERS.slice(host.room.calledNumbers.length, count)) {
    if (!host.room.onTurn) return;
    await bots.find(({ id }) => id === host.room.onTurn).must('call_number', { number });
    for (const bot of bots) await bot.until(({ calledNumbers }) => calledNumbers.includes(number));
  }
}

async function winRound(bots) {
  await callNumbers(bots);
  await bots.find(({ id, room }) => room.you.seats[id].lines.length >= 5).must('declare_winner');
  await bots[0].until(({ result }) => result);
}

tour('Number Bingo', async ({ room, phone }) => {
  const bots = (await room('number-bingo')).slice(0, 8);
  const [host, ...guests] = bots;
  await host.must('set_turn_timer', { seconds: 300 });
  const screen = await phone(host);
  await screen.see('Lay out your card');
  await screen.check('lobby');
  await screen.tap('Lay out your card');
  await screen.see('Tap a number to move it');
  await screen.check('Arrange');

  await host.must('start_game');
  await callNumbers(bots, 12);
  await screen.see('{0} called {1}');
  await screen.check('calling');
  await winRound(bots);
  await host.must('play_again');
  await winRound(bots);
  await screen.see('Tonight so far');
  await screen.check('result with a podium');

  await host.must('play_again');
  for (const guest of guests) guest.close();
  await screen.see('Timer stopped');
  await screen.check('timer stopped');
  await screen.tap('Menu', 'More', 'Scoreboard');
  await screen.see('Share picture');
  await screen.check('Scoreboard with a podium');
});
