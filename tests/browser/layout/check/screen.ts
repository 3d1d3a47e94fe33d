import { expect } from '@playwright/test';
import axe from 'axe-core';
import { STRETCHED } from '../../../../bin/text/stretch.js';
import { findFaults } from './find-faults.ts';
import { findViolations, hyphenate, plainWords, reach, settle } from './in-page.ts';
import { labelPattern } from './labels.ts';
import { leaksAmong } from './leaks.ts';
import { SHEETS } from './sheets.ts';
import { TV } from './sizes.ts';

export const PICTURES = process.env.LAYOUT_PICTURES;
/** Laid out in full but painted tiny, since painting is most of the cost. */
const UNSEEN = { scale: 0.02, dontSetVisibleSize: true, deviceScaleFactor: 1, mobile: false };

/** A page that scenes move about by English labels, whatever its language, and that can check itself. */
export async function screenOf(page, { sizes, language, tour }) {
  const devtools = await page.context().newCDPSession(page);
  let current;
  const loading = new Set();
  page.on('request', (request) => loading.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => loading.delete(request));

  async function resize(size) {
    if (size === current) return;
    // The browser's own setting, which media queries follow too.
    if (size.textPx !== (current?.textPx ?? 16))
      await devtools.send('Page.setFontSizes', { fontSizes: { standard: size.textPx } });
    const { width, height } = size;
    if (PICTURES) await page.setViewportSize({ width, height });
    else await devtools.send('Emulation.setDeviceMetricsOverride', { width, height, ...UNSEEN });
    current = size;
  }

  /** Screens load their code as they open, and that code may load more. */
  async function untilLoaded() {
    do {
      await expect.poll(() => loading.size, { intervals: [20] }).toBe(0);
      await page.evaluate(settle);
    } while (loading.size > 0);
  }

  async function runAxe() {
    if (!(await page.evaluate(() => 'axe' in window)))
      await devtools.send('Runtime.evaluate', { expression: axe.source });
    return page.evaluate(findViolations);
  }

  const act = (action, label, value?) =>
    page.evaluate(reach, { action, value, pattern: labelPattern(label, language) });

  await resize(sizes[0]);
  return {
    page,
    /** Taps each in turn. A label is a message as en.po has it, such as `Call {0}`, or any text on the control. */
    async tap(...labels) {
      for (const label of labels) await act('tap', label);
    },
    fill: (label, value) => act('fill', label, value),
    /** Closes the top sheet. */
    close: () => act('tap', 'Close'),
    /** Taps a control, checks the sheet that it opens, and closes that. */
    async checkSheet(label, scene) {
      await this.tap(label);
      await this.check(scene);
      await this.close();
    },
    /** Leaves the page as it was found, for the next test. */
    async release() {
      if (page.isClosed()) return;
      await resize(sizes[0]);
      await devtools.detach();
    },
    /** Waits for these words. */
    see: (label) => act('see', label),

    /** Checks what is showing at every size. With `mustFit`, a phone may scroll only for large text or longer words. */
    async check(scene, { mustFit = false } = {}) {
      if (SHEETS.includes(scene.split(' ')[0])) await page.waitForSelector('dialog[open]');
      await untilLoaded();
      const faults = language === 'en' ? await runAxe() : [];
      if (language === STRETCHED) faults.push(...leaksAmong(await page.evaluate(plainWords)));
      // Starting at the size that the last scene ended on saves a resize.
      for (const size of current === sizes.at(-1) ? sizes.toReversed() : sizes) {
        await resize(size);
        const options = {
          mustFit: TV.includes(size) || (mustFit && language === 'en' && size.textPx === 16),
        };
        // As one script, since a round trip costs more than any of the three.
        const [width, found] = await page.evaluate(
          `(${settle})().then(${hyphenate}).then(() => [innerWidth, (${findFaults})(${JSON.stringify(options)})])`,
        );
        expect(width).toBe(size.width);
        faults.push(...found.map((fault) => `${size.name}: ${fault}`));
        const file = `${tour} ${scene}`.replace(/\W+/g, '-');
        if (PICTURES) await page.screenshot({ path: `${PICTURES}/${language}/${file}.${size.name}.png` });
      }
      expect.soft(faults, `${tour}: ${scene}`).toEqual([]);
    },
  };
}
