import { messagesIn } from '../support/words.ts';
import { expect, test } from './fixtures.ts';
import { expectEachToRead, phoneIn } from './language-steps.ts';
import { callFirst } from './number-steps.ts';
import { openTable, seat, stacks } from './poker-steps.ts';
import { button, createGame, openMenu } from './steps.ts';

/** Ben and Cy join Ana's English table, and a program watches it. */
async function guestsOf({ newPhone, newBot }, code, locales) {
  const guests = await Promise.all(locales.map((locale) => phoneIn(newPhone, locale)));
  await guests[0].join(code, 'Ben');
  await guests[1].join(code, 'Cy');
  return { guests, watcher: await newBot(code) };
}

test('Challenge Bingo in English, Spanish and German', async ({ newPhone, newBot }) => {
  const ana = await newPhone();
  const code = await createGame(ana, 'Ana');
  const { guests, watcher } = await guestsOf({ newPhone, newBot }, code, ['es-MX', 'de-AT']);
  const [ben, cy] = guests;
  await expectEachToRead(guests, 'Waiting for {0} to start', 'Ana');
  await button(ana, 'Play with 3').click();
  await expectEachToRead(guests, '# to go', 5);
  await cy.read('How to play');

  for (const place of [0, 1, 2, 3, 4]) await ben.squares('Your board').nth(place).click();
  await expectEachToRead([ben], 'YOU WON! 🏆');
  await expectEachToRead([cy], '{0} WINS!', 'Ben');

  // The protocol has the winning line in English, and each phone in its own language.
  await watcher.until(({ result }) => result);
  const [first] = watcher.room.result.boards.p2.challenges;
  const [, german] = messagesIn('de').find(([english]) => english === first);
  await expect(ana.getByText(first, { exact: true }).first()).toBeVisible();
  await expect(ben.text(first)).toBeVisible();
  await expect(cy.text(first)).toBeVisible();
  expect(await cy.read('Log')).toContain(german);
});

test('Number Bingo in English, French and Portuguese', async ({ newPhone, newBot }) => {
  const ana = await newPhone();
  const code = await createGame(ana, 'Ana', 'Number Bingo');
  const { guests, watcher } = await guestsOf({ newPhone, newBot }, code, ['fr-CA', 'pt-BR']);
  const [ben, cy] = guests;
  await expectEachToRead(guests, 'Waiting for {0} to start', 'Ana');
  await button(ana, 'Start Game').click();
  await expectEachToRead(guests, 'No calls yet');
  await watcher.until(({ onTurn }) => onTurn);

  while (watcher.room.onTurn) {
    const { onTurn } = watcher.room;
    const guest = { p2: ben, p3: cy }[onTurn];
    if (guest) {
      await guest.squares('Your card').and(guest.page.locator(':enabled')).first().press('Enter');
      if (watcher.room.calledNumbers.length < 3) await guest.expectNoEnglish();
      await guest.button('Call {0}').and(guest.page.locator('.primary')).press('Enter');
    } else await callFirst(ana);
    await watcher.until((room) => room.onTurn !== onTurn);
  }
  await Promise.any(
    [button(ana, 'BINGO!'), ben.button('BINGO!'), cy.button('BINGO!')].map((bingo) => bingo.click()),
  );
  await expectEachToRead(guests, 'Next round: waiting for {0}', 'Ana');
  await ben.read('Log');
  await cy.read('How to play');
});

test('poker in English, German and French', async ({ newPhone, newBot }) => {
  const ana = await newPhone();
  const code = await openTable(ana, 'Ana');
  const { guests, watcher } = await guestsOf({ newPhone, newBot }, code, ['de-DE', 'fr-FR']);
  const [ben, cy] = guests;
  await expectEachToRead(guests, 'Waiting for {0} to start the hand', 'Ana');
  await button(ana, 'Deal first hand').click();
  await expectEachToRead(guests, 'Waiting for {0}', 'Ana');

  await ana.getByRole('button', { name: /^Raise/ }).click();
  await button(ana, '1,000 All-in').click();
  await button(ana, 'Go all-in').click();
  await expectEachToRead([ben], 'Your turn');
  await ben.page.getByRole('button', { name: /995/ }).and(ben.page.locator('.button')).click();
  await expectEachToRead([ben], 'Go all-in');
  await ben.button('Go all-in').click();
  await expectEachToRead([cy], 'Your turn');
  await cy.button('Fold').click();
  await expectEachToRead(guests, 'Waiting for {0} to pick the winner', 'Ana');

  await seat(ana, 'Ben').click();
  await button(ana, 'Pay 2,010').click();
  await expect.poll(() => stacks(watcher)).toEqual([0, 2010, 990]);
  await expectEachToRead([cy], '{0} wins {1}', 'Ben', '2 010');
  expect(await ben.read('Log')).toContain('2.010');

  await openMenu(ana, 'End the night');
  await button(ana, 'Cash everyone out').click();
  await expectEachToRead([ben], 'You won {0}');
  await expectEachToRead([cy], 'You lost {0}');
});
