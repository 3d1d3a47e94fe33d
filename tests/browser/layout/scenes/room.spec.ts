import { NAMES } from '../check/content.ts';
import { tour } from '../check/tour.ts';

const KEY = 'k'.repeat(32);

tour('joining', async ({ room, phone }) => {
  const [host] = await room('poker');
  const path = `/game/${host.room.id}`;
  await host.must('set_host_key', { key: KEY });
  const screen = await phone(path, { colorScheme: 'dark' });
  await screen.see('Wait for a seat');
  await screen.check('/game/[code]');
  await screen.tap('Already playing? Get your seat');
  await screen.check('choosing a seat');
  await screen.tap(NAMES[1]);
  await screen.see('Cancel request');
  await screen.check('waiting for approval');
  await screen.page.goto(`${path}#key=${KEY}`);
  await screen.see('Host on this phone');
  await screen.check('using a key');

  await host.must('lock_room', { locked: true });
  const stranger = await phone(path);
  await stranger.see('Ask for my seat');
  await stranger.check('locked');
  await stranger.page.goto('/game/AAAAAA');
  await stranger.see('No game here');
  await stranger.check('not found');
});

tour('menu', async ({ room, phone, watcher }) => {
  const [host] = await room('number-bingo', NAMES.slice(0, 7));
  await host.must('add_player', { name: NAMES[7] });
  const screen = await phone(host, { pristine: true });
  await screen.checkSheet('Show QR code', 'Room');
  await screen.checkSheet('Add a player without a phone', 'AddPlayer');
  await screen.tap('Home');
  await screen.check('LeaveGuard');
  await screen.tap('Stay', 'Menu', 'More');
  await screen.check('Menu');
  await screen.checkSheet('Give up my seat', 'Confirm');
  for (const page of ['How to play', 'Log', 'Show on a TV', 'Switch game', 'Save or move this game']) {
    await screen.tap(page);
    await screen.check(page);
    await screen.tap('Back to menu');
  }
  await screen.tap('Host’s key', 'Make my key');
  await screen.see('Copy');
  await screen.check('HostKeyOffer');
  await screen.tap('Back to menu', 'Players');
  await screen.page.locator('dialog [aria-expanded]').last().press('Enter');
  await screen.check('Players');
  await screen.close();

  const newPhone = await watcher(host);
  await newPhone.must('claim_seat', { playerId: host.id });
  await screen.see('Approve');
  await screen.check('Approvals');
  await screen.close();
  await screen.page.context().setOffline(true);
  await screen.see('Connection lost. Trying to reconnect...');
  await screen.check('connection lost');
});

tour('a second phone', async ({ room, phone, watcher }) => {
  const [host, guest] = await room('number-bingo', NAMES.slice(0, 3));
  const newPhone = await watcher(host);
  guest.close();
  await newPhone.must('claim_seat', { playerId: guest.id });
  await host.until(({ you }) => you.approvals.length > 0);
  await host.must('answer_claim', { claimId: host.room.you.approvals[0].claimId, approve: true });
  const screen = await phone(guest);
  await screen.see('Sign it out');
  await screen.check('NewDevice');
  await screen.tap('That was me. Keep it', 'Menu', 'Phones');
  await screen.check('phones');
});
