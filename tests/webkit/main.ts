import { findProgram } from '../../bin/command/find-program.js';
import { createRoomAsBot, joinAsBot } from '../support/bot.ts';
import { startServer } from '../support/server.ts';
import { eventually, startWebDriver } from '../support/webdriver.ts';

if (!findProgram('WebKitWebDriver') || !findProgram('xvfb-run')) {
  console.error('This needs WebKitGTK. On Debian: apt-get install webkit2gtk-driver xvfb xauth');
  process.exit(1);
}

const square = (place) => `(//*[@aria-label="Your board"]/button)[${place}]`;
const bensMarks = (count) => (room) => room.players[1]?.marks === count;

const webkit = await startWebDriver(['xvfb-run', '-a', 'WebKitWebDriver']);
const server = await startServer();
try {
  const host = await createRoomAsBot(server.url, 'challenge-bingo', 'Ana');
  const code = host.room.id;
  await webkit.open(`${server.url}/game/${code}`);
  await webkit.find('//*[contains(., "Hosted by")]');
  await webkit.type('//input', 'Ben');
  await webkit.click('//button[normalize-space()="Join Game"]');
  await host.until(({ seated }) => seated.length === 2);
  console.log('✓ joins');

  await host.must('start_game', { shortHanded: true });
  await webkit.click(square(1));
  await host.until(bensMarks(1));
  console.log('✓ marks');

  await eventually('the service worker', () => webkit.run('return !!navigator.serviceWorker.controller'));
  await server.kill();
  await webkit.click(square(2));
  await webkit.reload();
  for (const place of [1, 2]) await webkit.find(`${square(place)}[@aria-pressed="true"]`);
  await server.restart();
  const watcher = await joinAsBot(server.url, code);
  await watcher.until(bensMarks(2));
  watcher.close();
  console.log('✓ reloads offline, and the mark arrives\n3 passed, 0 failed');
} finally {
  webkit.stop();
  await server.stop();
}
