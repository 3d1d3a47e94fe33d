import { brotliCompressSync } from 'node:zlib';
import { createRoomAsBot } from '../support/bot.ts';
import { expect, test } from './fixtures.ts';

const BUDGET_BYTES = 55_000;

test('the files that the page itself names reach the join form, within the budget', async ({
  newPhone,
  server,
}) => {
  const host = await createRoomAsBot(server.url, 'poker', 'Ana');
  const ben = await newPhone();
  const address = `/game/${host.room.id}`;
  const html = await (await ben.request.get(address)).text();
  const bodies = [Buffer.from(/<style>(.*)<\/style>/s.exec(html)[1])];
  await ben.route('**/_app/**', async (route) => {
    const { pathname } = new URL(route.request().url());
    if (!html.includes(`href="${pathname}"`) && !pathname.endsWith('/en/shell.js')) return route.abort();
    const response = await route.fetch();
    bodies.push(await response.body());
    await route.fulfill({ response });
  });
  await ben.goto(address);
  await expect(ben.getByText('Hosted by Ana')).toBeVisible();
  const bytes = bodies.reduce((sum, body) => sum + brotliCompressSync(body).length, 0);
  expect(bytes).toBeLessThan(BUDGET_BYTES);
  host.close();
});
