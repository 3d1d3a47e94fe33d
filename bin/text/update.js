import { Hub } from 'wuchale';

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
  return [...wrong, ...missing];
}
