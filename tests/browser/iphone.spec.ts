import { behaveLikeWebKit } from '../support/webkit-gestures.ts';
import { expect, test } from './fixtures.ts';
import { callFirst, card } from './number-steps.ts';
import { openTable, seatBot } from './poker-steps.ts';
import { button, createGame, expectMarks, openMenu, startWithBot, tapSquares } from './steps.ts';

const noted = (page) =>
  page.evaluate(() => ({
    ...window.iphone,
    locks: window.iphone.locks.filter(({ released }) => !released).length,
  }));

test('after a reload, one tap brings back the wake lock, the chime and speech', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone({ pristine: true });
  await ana.addInitScript(behaveLikeWebKit);
  const ben = await newBot(await createGame(ana, 'Ana', 'Number Bingo'), 'Ben');
  await button(ana, 'Start Game').click();
  await openMenu(ana);
  await ana.getByText('Sound on my turn').click();
  await ana.getByText('Speak the calls').click();

  await ana.reload();
  await expect(card(ana)).toHaveCount(25);
  expect(await noted(ana)).toMatchObject({ locks: 0, chimes: 0, spoken: [] });
  await ana.getByRole('heading', { name: 'Number Bingo' }).tap();
  await expect.poll(() => noted(ana)).toMatchObject({ locks: 1, spoken: [] });

  const calls = ben.room.waitingOn[0] === ben.id ? [] : [await callFirst(ana)];
  await ben.until(({ waitingOn }) => waitingOn[0] === ben.id);
  const { chimes } = await noted(ana);
  calls.push(calls[0] === 1 ? 2 : 1);
  await ben.must('call_number', { number: calls.at(-1) });
  await expect
    .poll(() => noted(ana))
    .toMatchObject({ locks: 1, chimes: chimes + 1, spoken: calls.map(String) });
});

test('a spreadsheet goes to the share sheet, after one more tap if it was slow to make', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone({ pristine: true });
  await ana.addInitScript(behaveLikeWebKit);
  await seatBot(newBot, await openTable(ana, 'Ana'), 'Ben');
  await button(ana, 'Deal first hand').click();
  await openMenu(ana, 'Summary and exports');
  await expect(button(ana, 'Ledger as CSV')).toBeEnabled();

  await ana.evaluate(() =>
    addEventListener('click', () => (iphone.tappedAt -= 2000), { once: true, capture: true }),
  );
  await button(ana, 'Ledger as CSV').click();
  await button(ana, 'Save or share').click();
  await expect
    .poll(async () => (await noted(ana)).shared)
    .toEqual([{ name: expect.stringMatching(/ledger\.csv$/), text: expect.stringContaining('Ben') }]);

  await ana.evaluate(() =>
    addEventListener('click', () => (iphone.tappedAt = Infinity), { once: true, capture: true }),
  );
  await button(ana, 'Hands as CSV').click();
  await expect.poll(async () => (await noted(ana)).shared).toHaveLength(2);
});

test('where compressed sockets fail, it plays on a plain one', async ({ newPhone, newBot }) => {
  const ana = await newPhone({ pristine: true });
  await ana.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        this.addEventListener('open', () => this.extensions.includes('deflate') && this.close());
      }
    };
  });
  await startWithBot(ana, newBot);
  await tapSquares(ana, [2]);
  await expectMarks(ana, [2]);
});
