import { squares } from '../../browser/steps.ts';
import { withInstalledApps } from '../harness/installed.ts';
import { interleaved, mapValues } from '../harness/stats.ts';
import { SAFE_SQUARES } from '../harness/workload.ts';

/** Ten squares are marked, and then unmarked. */
const SQUARES = SAFE_SQUARES.slice(0, 10);
const TAPS = 2 * SQUARES.length;
const FINGER_DOWN_MS = 80;
const SETTLE_MS = 250;

/** Runs in the page. Counts the frames until the next tap shows, and times it from when the finger lifts. */
function watchNextTap() {
  const event = (type) =>
    new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true }));
  const afterPaint = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  window.nextTap = (async () => {
    const lifted = await event('pointerup');
    const square = (await event('click')).target.closest('button');
    const was = square.ariaPressed;
    let frames = 0;
    do await new Promise(requestAnimationFrame);
    while (++frames < 60 && square.ariaPressed === was);
    await afterPaint();
    return { frames, ms: performance.now() - lifted.timeStamp };
  })();
}

/** Only one phone is throttled at a time, because throttling keeps a core busy. */
async function tap({ page, devTools }, square) {
  const { x, y, width, height } = await square.boundingBox();
  const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await page.evaluate(watchNextTap);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await touch('touchStart', { x: x + width / 2, y: y + height / 2 });
  await page.waitForTimeout(FINGER_DOWN_MS);
  await touch('touchEnd');
  await page.waitForTimeout(SETTLE_MS);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return page.evaluate(() => window.nextTap);
}

export const measure = () =>
  withInstalledApps(async (apps) => {
    const phones = await mapValues(apps, async ({ page }) => ({
      page,
      devTools: await page.context().newCDPSession(page),
      frameCounts: [],
    }));
    const tapNext = async (phone, entry) => {
      const place = entry === 'floor' ? 0 : SQUARES[phone.frameCounts.length % SQUARES.length];
      const { frames, ms } = await tap(phone, squares(phone.page).nth(place));
      phone.frameCounts.push(frames);
      return ms;
    };
    const online = await interleaved(phones, TAPS, tapNext);
    await mapValues(apps, ({ proxy }) => proxy.stop());
    const offline = await interleaved(phones, TAPS, tapNext);
    return {
      tapFrames: await mapValues(phones, ({ frameCounts }) => Math.max(...frameCounts)),
      tapMs: await mapValues(online, (ms, entry) => Math.max(ms, offline[entry])),
    };
  });
