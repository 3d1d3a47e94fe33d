// app.html speaks before any catalogue has arrived, so it carries its own few words in every language.
import { readFileSync } from 'node:fs';
import { LANGUAGES, PAGE } from './areas.js';
import { readCatalogue } from './read-catalogue.js';

const MARKED = /\bdata-say\b[^>]*>([^<]+)<|\bsay\(\s*'([^']+)'/g;

/**
 * The text of each element marked `data-say`, and of each `say('…')`.
 * @param {string} html
 */
export function messagesInPage(html) {
  return [...html.matchAll(MARKED)].map(([, text, quoted]) => (text ?? quoted ?? '').trim());
}

/** As JSON: for each message, its translations in the order of the languages after the first. */
export function pageWords() {
  const catalogues = LANGUAGES.slice(1).map((tag) => new Map(readCatalogue(PAGE, tag)));
  const rows = messagesInPage(readFileSync('app/app.html', 'utf8')).map((english) => [
    english,
    catalogues.map((catalogue) => catalogue.get(english)),
  ]);
  return JSON.stringify(Object.fromEntries(rows)).replaceAll('<', String.raw`\u003c`);
}
