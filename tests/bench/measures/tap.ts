import { squares } from '../../browser/steps.ts';
import { startFaultProxy } from '../../support/fault-proxy.ts';
import { dealBoard } from '../harness/board.ts';
import { launchBrowser, newPhone } from '../harness/browser.ts';
import { startEntry } from '../harness/servers.ts';
import { inTurn, median, ours } from '../harness/stats.ts';
import { SAFE_SQUARES } from '../harness/workload.ts';

/**
 * Runs in the page. Counts the frames until the next tap shows, and times the main thread's work on it:
 * handlers, then style, layout and paint. The wait for the display's next refresh is not work.
 */
function watchNextTap() {
  const event = (type, capture) =>
    new Promise((resolve) => addEventListener(type, resolve, { capture, once: true }));
  const afterPaint = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  window.nextTap = (async () => {
    const handled = event('click', false);
    const square = (await event('click', true)).target.closest('button');
    const [start, was] = [performance.now(), square.ariaPressed];
    await handled;
    const handlerMs = performance.now() - start;
    let frames = 0;
    do await new Promise(requestAnimationFrame);
    while (++frames < 60 && square.ariaPressed === was);
    const frameStart = performance.now();
    await afterPaint();
    return { frames, ms: handlerMs + performance.now() - frameStart };
  })();
}

export async function measure() {
  await using server = await startEntry('tableside');
  await using browser = await launchBrowser();
  const proxy = await startFaultProxy(server.port);
  const phone = await newPhone(browser, proxy.url);
  const page = await dealBoard(server, phone);
  await (await phone.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const tapEach = () =>
    inTurn(SAFE_SQUARES.length, async (index) => {
      await page.waitForTimeout(250);
      await page.evaluate(watchNextTap);
      await squares(page).nth(SAFE_SQUARES[index]).tap();
      return page.evaluate(() => window.nextTap);
    });
  const online = await tapEach();
  proxy.cut();
  const offline = await tapEach();
  proxy.stop();
  return ours({
    tapFrames: Math.max(...[...online, ...offline].map(({ frames }) => frames)),
    tapMs: Math.max(...[online, offline].map((taps) => median(taps.map(({ ms }) => ms)))),
  });
}
