import { readFileSync } from 'node:fs';
import PO from 'pofile';
import { stretch, STRETCHED } from './stretch.js';

/**
 * An area's messages, each as its English and its translation. Each form of a plural is a message.
 * @param {Pick<import('./areas.js').Area, 'folder'>} area
 * @param {string} language
 * @returns {[string, string][]}
 */
export function readCatalogue(area, language) {
  if (language === STRETCHED)
    return readCatalogue(area, 'en').map(([english]) => [english, stretch(english)]);
  const { items } = PO.parse(readFileSync(`${area.folder}/${language}.po`, 'utf8'));
  return items.flatMap(({ msgid, msgid_plural, msgstr }) =>
    msgstr.map((text, form) => [form === 0 ? msgid : String(msgid_plural), text]),
  );
}
