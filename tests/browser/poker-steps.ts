import { expect } from '@playwright/test';
import { findFaults } from './layout/check/find-faults.ts';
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

export async function expectToFit(page) {
  await expect.poll(() => page.evaluate(findFaults, { mustFit: true })).toEqual([]);
}
