import { expect } from '@playwright/test';
import { messagesIn, wordsIn } from '../support/words.ts';

const NAMES = 'Ana Ben Cy Tableside';
const wordsOf = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** The words of a language's catalogues. A sentence that was left in English does not count, but "All-in" does. */
function vocabularyOf(locale) {
  const translated = messagesIn(locale).filter(
    ([english, text]) => text !== english || wordsOf(text).length <= 2,
  );
  return new Set(wordsOf(`${NAMES} ${translated.map(([, text]) => text).join(' ')}`));
}

/** All that the page shows or tells a screen reader, but for what says that it is in another language. */
function textsOn(page) {
  return page.evaluate(() => {
    // A square's text is broken into lines, and its label has it whole.
    const elements = [...document.body.querySelectorAll('*')].filter(
      (element) => !element.closest('script, noscript, [hidden], .lines, body [lang]'),
    );
    const texts = elements.flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...['aria-label', 'alt', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
    ]);
    // Addresses and room codes are in no language.
    return [document.title, ...texts].map((text) => text.replace(/http\S+|\b[^\P{Lu}AEIOU]{6}\b/gu, ''));
  });
}

/** A phone in another language, on which things are found by their English. */
export async function phoneIn(newPhone, locale, options = {}) {
  const page = await newPhone({ locale, ...options });
  const words = wordsIn(locale);
  const vocabulary = vocabularyOf(locale);
  const phone = {
    page,
    words,
    button: (...message) => page.getByRole('button', { name: words(...message) }),
    text: (...message) => page.getByText(words(...message)).first(),
    squares: (group) => page.getByRole('group', { name: words(group) }).getByRole('button'),

    async expectNoEnglish() {
      const foreign = (await textsOn(page)).filter((text) =>
        wordsOf(text).some((word) => !vocabulary.has(word)),
      );
      expect(foreign).toEqual([]);
    },

    async join(code, name) {
      await page.goto(`/game/${code}`);
      await expect(page.locator('#early')).toHaveCount(0);
      await page.getByLabel(words('Your name')).fill(name);
      await phone.expectNoEnglish();
      await phone.button('Join Game').click();
      await expect(phone.button('Menu')).toBeVisible();
    },

    /** Opens a page of the menu, and reads it once `ready` is on it. */
    async read(entry, ready = 'li') {
      await phone.button('Menu').click();
      const row = page.getByRole('dialog').getByRole('button', { name: words(entry), includeHidden: true });
      await row.evaluate((button) => button.closest('details')?.setAttribute('open', ''));
      await phone.expectNoEnglish();
      await row.click();
      const sheet = page.getByRole('dialog', { name: words(entry) });
      await expect(sheet.locator(ready).first()).toBeVisible();
      await phone.expectNoEnglish();
      const text = await sheet.innerText();
      await sheet.getByRole('button', { name: words('Close') }).click();
      return text;
    },
  };
  return phone;
}

/** Waits until each phone shows this message, and then finds no English on it. */
export async function expectEachToRead(phones, ...message) {
  for (const phone of phones) {
    await expect(phone.text(...message)).toBeAttached();
    await phone.expectNoEnglish();
  }
}

export const picker = (page) => page.locator('select:has([lang=de])');

/** The languages whose catalogues the newest version has kept for offline. */
export function languagesKept(page) {
  return page.evaluate(async () => {
    const files = await (await caches.open((await caches.keys()).at(-1))).keys();
    return [...new Set(files.flatMap(({ url }) => /\/text\/\w+\/(\w+)\//.exec(url)?.[1] ?? []))].sort();
  });
}
