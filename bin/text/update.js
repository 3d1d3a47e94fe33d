import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Hub } from 'wuchale';
import { AREAS } from './areas.js';
import { itemsIn } from './read-catalogue.js';

/**
 * wuchale does not look inside a plural. Only its first form may spell the count out, or leave it out.
 * @param {string} root
 */
function wrongPlurals(root) {
  return AREAS.flatMap(({ name, folder }) =>
    globSync('*.po', { cwd: join(root, folder) }).flatMap((file) =>
      itemsIn(join(root, folder, file))
        .filter(({ msgid_plural, msgstr }) => msgid_plural && msgstr.join('') !== '')
        .filter(
          ({ msgid_plural, msgstr }) =>
            msgstr.includes('') || msgid_plural?.includes('#') !== msgstr[1]?.includes('#'),
        )
        .map(
          ({ msgid, msgstr }) =>
            `${name}, ${basename(file, '.po')}: "${msgstr}" lacks a form or the # of "${msgid}"`,
        ),
    ),
  );
}

/**
 * Brings the catalogues up to date with the source, and says what is wrong with their translations.
 * @param {import('wuchale').Config} config
 * @param {string} root
 * @returns {Promise<string[]>}
 */
export async function updateCatalogues(config, root) {
  const hub = await Hub.create('cli', () => config, root);
  await hub.directVisit(true, false, false);
  const wrong = (await hub.check()).errors
    .filter(({ translation }) => translation.join('') !== '')
    .map(
      ({ adapter, locale, source, translation }) =>
        `${adapter}, ${locale}: "${translation}" does not have the placeholders of "${source}"`,
    );
  const missing = (await hub.status()).flatMap(({ key, storage }) =>
    (storage.own ? storage.details : [])
      .filter(({ untranslated }) => untranslated > 0)
      .map(({ locale, untranslated }) => `${key}, ${locale}: ${untranslated} not translated`),
  );
  return [...wrong, ...wrongPlurals(root), ...missing];
}
