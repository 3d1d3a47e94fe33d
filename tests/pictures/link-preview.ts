import { readFile } from 'node:fs/promises';

/** The picture that a chat app shows beside a shared link. */
export async function drawLinkPreview(browser) {
  const tiles = await Promise.all(
    ['challenge-bingo', 'number-bingo', 'poker'].map(async (game, index) => {
      const svg = await readFile(`static/games/${game}.svg`, 'utf8');
      return `<div style="width:220px;rotate:${(index - 1) * 10}deg;translate:0 ${(index - 1) ** 2 * 20}px">${svg}</div>`;
    }),
  );
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  await page.setContent(`
    <body style="margin:0;height:100vh;display:grid;place-content:center;justify-items:center;
                 background:#f7f0e3;color:#2a1f17;font:44px system-ui">
      <div style="display:flex">${tiles.join('')}</div>
      <b style="margin-top:30px;font-size:112px;letter-spacing:-3px">Tableside</b>
      Your seat at the table is ready.`);
  await page.screenshot({ path: 'static/previews/link.png' });
  await page.close();
}
