import { expect } from '@playwright/test';
import { button, createGame } from './steps.ts';

export const startingWith = (page, words) => page.getByRole('button', { name: new RegExp(`^${words}`) });
export const heading = (page, name) => page.getByRole('heading', { name });
export const seat = (page, name) => startingWith(page.getByRole('list', { name: 'Seats' }), name);
export const pot = (page) => page.getByRole('button', { name: /Pot [\d,]+$/ });
export const stacks = (bot) => bot.room.players.map(({ stack }) => stack);

/** Creates a room with the usual stakes and the host in seat 1, and returns its code. */
export async function openTable(page, name) {
  const code = await createGame(page, name, 'Poker Chips');
  await button(page, 'Open the table').click();
  await expect(heading(page, 'Players (1/10)')).toBeVisible();
  return code;
}

export async function seatBot(newBot, code, username, startingStack?) {
  const bot = await newBot(code);
  await bot.must('take_seat', { username, startingStack });
  return bot;
}

export async function botPlays(bot, action, amount?) {
  await bot.until(({ stage, turn, waitingOn }) => stage === 'playing' && turn && waitingOn[0] === bot.id);
  await bot.must('player_action', { action, amount });
}

/** Tabs to a button as soon as it can be pressed, and presses it. */
export async function pressByKeyboard(page, target) {
  await expect(target).toBeEnabled();
  for (let tabs = 0; tabs < 30; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
  await page.keyboard.press('Enter');
}

/** What scrolls, is cut off, reads the same, or lies on something else, among the seats, bets, pot and buttons. */
export async function layoutFaults(page) {
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
  return page.evaluate(() => {
    const main = document.querySelector('main');
    const faults = main.scrollHeight > main.clientHeight ? ['The screen scrolls'] : [];
    const parts = [...main.querySelectorAll('li > :not(.sliding), h2, button')].map((part) => ({
      text: part.textContent.trim(),
      box: part.getBoundingClientRect(),
    }));
    const names = [...main.querySelectorAll('li bdi')];
    if (new Set(names.map(({ textContent }) => textContent)).size < names.length)
      faults.push('Two names read the same');
    for (const line of [...names, ...main.querySelectorAll('h2, .button')]) {
      if (line.scrollWidth > line.clientWidth) faults.push(`${line.textContent} is cut off`);
    }
    for (const [index, { text, box }] of parts.entries()) {
      if (box.left < 0 || box.right > innerWidth || box.bottom > innerHeight)
        faults.push(`${text} is off screen`);
      for (const other of parts.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 1) faults.push(`${text} lies on ${other.text}`);
      }
    }
    return faults;
  });
}
