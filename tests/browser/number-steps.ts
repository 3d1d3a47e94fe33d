import { expect } from '@playwright/test';
import { button, squares } from './steps.ts';

export const card = (page) => squares(page, 'Your card');

/** Calls the first number left on the card, by keyboard. */
export async function callFirst(page) {
  const square = card(page).and(page.locator(':enabled')).first();
  const number = await square.innerText();
  await square.press('Enter');
  await button(page, `Call ${number}`).press('Enter');
  return Number(number);
}

export async function expectCalled(page, number) {
  await expect(card(page).getByText(String(number), { exact: true })).toHaveAttribute('aria-pressed', 'true');
}
