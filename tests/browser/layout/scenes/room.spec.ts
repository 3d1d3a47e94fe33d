import { tour } from '../check/tour.ts';

tour('inviting', async ({ room, phone }) => {
  const [host] = await room('number-bingo');
  const screen = await phone(host);
  await screen.tap('Show QR code');
  await screen.see('Invite a friend');
  await screen.check('Room');
});
