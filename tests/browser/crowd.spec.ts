import { expect, test } from './fixtures.ts';
import { createRoomAsBot } from '../support/bot.ts';
import { button, joinGame, openMenu } from './steps.ts';

const nameOf = (seat) => `Wilhelmína ${seat} `.padEnd(24, 'W');

test('among 300 long names, the TV fits, and anyone can be found and get their seat', async ({
  server,
  newPhone,
}) => {
  const host = await createRoomAsBot(server.url, 'challenge-bingo', 'Ana');
  const code = host.room.id;
  await host.must('set_table_size', { size: 300 });
  for (let seat = 2; seat < 300; seat++) await host.must('add_player', { name: nameOf(seat) });

  const [ben, borrowed] = [await newPhone(), await newPhone()];
  const tv = await newPhone({ viewport: { width: 1280, height: 720 }, isMobile: false });
  await tv.goto(`/game/${code}/table`);
  await joinGame(ben, code, 'Ben');
  await expect(tv.getByText('300 people have joined')).toBeInViewport({ ratio: 1 });
  await expect(tv.getByRole('listitem').last()).toContainText('Ben');

  await openMenu(ben, 'Players');
  await expect(button(ben, 'Show 294 more')).toBeVisible();
  await ben.getByLabel('Find a name').fill('wilhelmina 287');
  await expect(ben.getByRole('dialog').getByRole('listitem')).toHaveText([/Wilhelmína 287/]);

  await borrowed.goto(`/game/${code}`);
  await button(borrowed, 'Already playing? Get your seat').click();
  await borrowed.getByLabel('Find a name').fill('287');
  await button(borrowed, `I'm ${nameOf(287)}`).click();
  await host.until(({ you }) => you.approvals.length > 0);
  await host.must('answer_claim', { claimId: host.room.you.approvals[0].claimId, approve: true });
  await expect(button(borrowed, 'Menu')).toBeVisible();
  host.close();
});
