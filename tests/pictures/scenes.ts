import { botPlays, openTable, seatBot, startingWith } from '../browser/poker-steps.ts';
import { button, createGame, expectMarks, openMenu, tapSquares } from '../browser/steps.ts';

const GUESTS = ['Ben', 'Mia', 'Sam'];

async function guestsIn(code, newBot) {
  const bots = [];
  for (const name of GUESTS) {
    bots.push(await newBot(code));
    await bots.at(-1).must('player_join', { name });
  }
  return bots;
}

/** Each plays the real app to a moment worth showing. */
export const SCENES = {
  async home(page) {
    await page.goto('/');
  },

  async lobby(page, newBot) {
    await guestsIn(await createGame(page, 'Ana'), newBot);
  },

  async 'challenge-bingo'(page, newBot) {
    const bots = await guestsIn(await createGame(page, 'Ana'), newBot);
    await button(page, 'Start Game').click();
    await tapSquares(page, [0, 6, 9, 12, 16]);
    await expectMarks(page, [0, 6, 9, 12, 16]);
    for (const [seat, marks] of [
      [3, 8],
      [10, 11, 12, 14, 20],
      [1, 7, 22],
    ].entries()) {
      for (const squareIndex of marks) await bots[seat].must('mark_square', { squareIndex });
    }
  },

  async 'number-bingo'(page, newBot) {
    const bots = await guestsIn(await createGame(page, 'Ana', 'Number Bingo'), newBot);
    await button(page, 'Start Game').click();
    const [ben] = bots;
    await ben.until(({ stage }) => stage === 'playing');
    const card = page.getByRole('group', { name: 'Your card' }).getByRole('button');
    await page.getByText('No calls yet').waitFor();
    const mine = (await card.allInnerTexts()).map(Number);
    const wanted = [0, 6, 12, 18, 24, 10, 11, 13, 14, 3, 21, 9, 17].map((place) => mine[place]);
    for (const [count, number] of wanted.entries()) {
      const caller = bots.find(({ id }) => id === ben.room.onTurn);
      if (caller) await caller.must('call_number', { number });
      else await card.nth(mine.indexOf(number)).click();
      if (!caller && count >= 9) return;
      if (!caller) await button(page, `Call ${number}`).click();
      await ben.until(({ calledNumbers }) => calledNumbers.length > count);
    }
  },

  async poker(page, newBot) {
    const code = await openTable(page, 'Ana');
    const bots = [];
    for (const name of [...GUESTS, 'Leo', 'Noor']) bots.push(await seatBot(newBot, code, name));
    await button(page, 'Deal first hand').click();
    await botPlays(bots[2], 'call');
    await botPlays(bots[3], 'fold');
    await botPlays(bots[4], 'raise', 3 * bots[4].room.settings.bigBlind);
    await startingWith(page, 'Call').hover();
    await page.mouse.move(0, 0);
  },

  async podium(page, newBot) {
    const code = await openTable(page, 'Ana');
    const bots = [];
    for (const name of GUESTS) bots.push(await seatBot(newBot, code, name));
    const [ben, mia, sam] = bots;
    await button(page, 'Deal first hand').click();
    await botPlays(sam, 'raise', 120);
    await button(page, 'Fold').click();
    await botPlays(ben, 'fold');
    await botPlays(mia, 'call');
    await botPlays(mia, 'bet', 200);
    await botPlays(sam, 'fold');
    await openMenu(page, 'End the night');
    await button(page, 'Cash everyone out').click();
    await page.getByRole('list', { name: 'Podium' }).waitFor();
  },
};
