import { readFile } from 'node:fs/promises';

/** A maskable icon is cut to the phone's own shape, and an iPhone rounds the corners itself. */
const ICONS = [
  { file: 'icon-192.png', size: 192 },
  { file: 'icon-512.png', size: 512 },
  { file: 'maskable-512.png', size: 512, fullBleed: true },
  { file: 'apple-touch-icon.png', size: 180, fullBleed: true },
];

export async function drawIcons(browser) {
  const svg = await readFile('tests/pictures/icon.svg', 'utf8');
  const page = await browser.newPage();
  for (const { file, size, fullBleed } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin:0">${fullBleed ? svg.replace('rx="11"', '') : svg}`);
    await page.screenshot({ path: `static/icons/${file}`, omitBackground: true });
  }
  await page.close();
}
