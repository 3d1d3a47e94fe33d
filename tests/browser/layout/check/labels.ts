import { AREAS } from '../../../../bin/text/areas.js';
import { readCatalogue } from '../../../../bin/text/read-catalogue.js';

const catalogues = {};

const plain = (message) => message.replace(/<\/?\d+\/?>|\u00ad/g, '').trim();

const toPattern = (message) =>
  plain(message)
    .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
    .replace(/\s+/g, ' ')
    .replace(/\{\d+\}|#/g, '.+');

/** A pattern for what an English message says in a language. Any other text, such as a name, is taken as it is. */
export function labelPattern(label, language) {
  catalogues[language] ??= AREAS.flatMap((area) => readCatalogue(area, language));
  const translations = catalogues[language]
    .filter(([english]) => plain(english) === label)
    .map(([, text]) => text);
  return `(?:${(translations.length > 0 ? translations : [label]).map(toPattern).join('|')})`;
}
