import { blindSchedule } from '#shared/games/poker/tournament/schedule.ts';
import { playAllIn } from '../../night-steps.ts';
import { tour } from '../check/tour.ts';

tour('a podium after a chop', async ({ room, phone }) => {
  const [host, ...guests] = await room('poker');
  const levels = blindSchedule({ players: 10, startingStack: 100_000, hours: 1 });
  const entry = { currency: 'CHF', decimals: 2, money: 250_000 };
  await host.must('owner_set_tournament', { startingStack: 100_000, levels, entry });
  await playAllIn(host, host, ...guests.slice(4));
  // Five are left, with different shares of all the prizes.
  const shares = [host, ...guests.slice(0, 4)].map(({ id }, at) => ({
    playerId: id,
    money: 700_000 - at * 100_000,
  }));
  await host.must('owner_finish_tournament', { shares });
  const screen = await phone(guests[0]);
  await screen.see('Biggest pot');
  await screen.check('result');
});
