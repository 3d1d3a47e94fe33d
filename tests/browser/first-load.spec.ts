import { brotliCompressSync } from 'node:zlib';
import { LANGUAGES } from '../../bin/text/areas.js';
import { createRoomAsBot } from '../support/bot.ts';
import { expect, test } from './fixtures.ts';

const BUDGET_BYTES = 55_000;

test('the files that the page itself names reach the join form, within the budget in every language', async ({
  newPhone,
  server,
}) => {
  const host = await createRoomAsBot(server.url, 'poker', 'Ana');
  const ben = await newPhone({ pristine: true });
  const address = `/game/${host.room.id}`;
  const html = await (await ben.request.get(address)).text();
  const bodies = [Buffer.from(/<style>(.*)<\/style>/s.exec(html)[1])];
  const catalogues = /data-catalogues="([^"]+)"/.exec(html)[1];
  const wordsOf = async (language) => (await ben.request.get(`${catalogues}/${language}/shell.js`)).body();
  await ben.route('**/_app/**', async (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === `${catalogues}/en/shell.js`) return route.continue();
    if (!html.includes(`href="${pathname}"`)) return route.abort();
    const response = await route.fetch();
    bodies.push(await response.body());
    await route.fulfill({ response });
  });
  await ben.goto(address);
  await expect(ben.getByText('Hosted by Ana')).toBeVisible();
  const bytes = bodies.reduce((sum, body) => sum + brotliCompressSync(body).length, 0);
  for (const language of LANGUAGES) {
    expect
      .soft(bytes + brotliCompressSync(await wordsOf(language)).length, language)
      .toBeLessThan(BUDGET_BYTES);
  }
  host.close();
});
