// A phone's language is its browser's: `newPhone({ locale: 'de-DE' })`, or `{ locale: STRETCHED }`.
import { AREAS } from '../../bin/text/areas.js';
import { readCatalogue } from '../../bin/text/read-catalogue.js';

export { STRETCHED } from '../../bin/text/stretch.js';

const WITHOUT_TAGS = /<\/?\d+\/?>/g;

/** Every message, as its English and its translation, with no markup. */
export function messagesIn(locale) {
  return AREAS.flatMap((area) => readCatalogue(area, locale.split('-')[0])).map((pair) =>
    pair.map((text) => text.replace(WITHOUT_TAGS, '').trim()),
  );
}

const escaped = (text) => text.replace(/[.*+?^$()[\]\\|/]/g, '\\$&');

/**
 * Finds things by their English on a phone in any language: `button(page, words('Call {0}', 20))`.
 * A placeholder without a value matches anything, and so does the `#` of a plural.
 */
export function wordsIn(locale) {
  const messages = messagesIn(locale);
  return (english, ...values) => {
    const texts = messages.filter(([source]) => source === english).map(([, text]) => escaped(text));
    if (texts.length === 0) throw new Error(`No catalogue has "${english}"`);
    const pattern = [...new Set(texts)]
      .join('|')
      .replace(/\{(\d+)\}|#/g, (_, place = 0) => (place in values ? escaped(String(values[place])) : '.+'))
      .replace(/\s+/g, String.raw`\s+`);
    return new RegExp(String.raw`^\s*(?:${pattern})\s*$`);
  };
}
