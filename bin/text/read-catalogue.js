import { readFileSync } from 'node:fs';
import PO from 'pofile';
import { stretch, STRETCHED } from './stretch.js';

/** @param {string} path */
export const itemsIn = (path) => PO.parse(readFileSync(path, 'utf8')).items;

/**
 * An area's messages, each as its English and its translation. Each form of a plural is a message.
 * @param {Pick<import('./areas.js').Area, 'folder'>} area
 * @param {string} language
 * @returns {[string, string][]}
 */
export function readCatalogue(area, language) {
  if (language === STRETCHED)
    return readCatalogue(area, 'en').map(([english]) => [english, stretch(english)]);
  return itemsIn(`${area.folder}/${language}.po`).flatMap(({ msgid, msgid_plural, msgstr }) =>
    msgstr.map(
      (text, form) => /** @type {[string, string]} */ ([form === 0 ? msgid : String(msgid_plural), text]),
    ),
  );
}
