import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures.ts';
import { playAllIn, rows, seatBots } from './night-steps.ts';
import { button } from './steps.ts';

/** As on an iPhone, whose share sheet opens only while the tap is being handled. */
function withShareSheet(page) {
  return page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      const isInTap = window.event?.type === 'click';
      window.shared.push({ isInTap, type: file.type, size: file.size });
    };
  });
}

test('a night ends with a podium and highlights, which follow a correction and are shared in one tap', async ({
  server,
  newPhone,
}) => {
  const { bots, phoneOf } = await seatBots({ server, newPhone }, ['Ana', 'Ben', 'Cy']);
  const [ana, ben] = bots;
  await playAllIn(ana, ana, ben);
  const { handId } = ana.room.lastHand;
  await ana.must('owner_end_night');
  const page = await phoneOf(ben, { pristine: true, viewport: { width: 360, height: 640 } }, withShareSheet);
  await expect(rows(page, 'Podium')).toHaveText([/Ana.*\+1,010/s, /Cy.*−10/s, /Ben.*−1,000/s]);
  await expect(rows(page, 'Highlights').first()).toHaveText('Biggest pot 2,010 chips Won by Ana in hand 1');
  await expect(rows(page, 'Payments').first()).toBeInViewport();
  await button(page, 'Share picture').click();

  await ana.must('owner_correct_winner', {
    handId,
    potWinners: [{ potId: 'main', winnerPlayerIds: [ben.id] }],
  });
  await expect(rows(page, 'Podium').first()).toContainText('Ben');
  await expect(rows(page, 'Highlights').first()).toContainText('Won by Ben in hand 1');
  await button(page, 'Share picture').click();
  const [first, second] = await page.evaluate(() => window.shared);
  expect([first, second]).toMatchObject(Array(2).fill({ isInTap: true, type: 'image/png' }));
  expect(second.size).not.toBe(first.size);

  await page.evaluate(() => (navigator.canShare = () => false));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Share picture').click(),
  ]);
  expect((await readFile(await download.path())).length).toBe(second.size);
});
