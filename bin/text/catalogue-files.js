import { defaultPluralRule, pofile } from 'wuchale';
import { stretch, STRETCHED } from './stretch.js';

/**
 * wuchale's PO files, with three changes. Messages are sorted, and not left in the order that their sources
 * happened to be read in. A new language gets its file at once, and not at the next change to a message.
 * The stretched language has no files: it is made from the English.
 * @param {string} dir
 * @returns {import('wuchale').StorageFactory}
 */
export const cataloguesIn = (dir) => async (options) => {
  const locales = options.locales.filter((language) => language !== STRETCHED);
  const stored = await pofile({ dir })({ ...options, locales });

  /** @param {import('wuchale').Item} item */
  function withStretched(item) {
    item.translations.set(STRETCHED, item.translations.get(options.sourceLocale)?.map(stretch) ?? []);
    return item;
  }

  /** @param {import('wuchale').Item} item */
  const order = ({ references, translations, context }) =>
    [references[0]?.file, translations.get(options.sourceLocale), context].join();

  return {
    key: stored.key,
    files: stored.files,
    async load() {
      const { items, pluralRules = new Map() } = await stored.load();
      const added = locales.filter((language) => !pluralRules.has(language));
      for (const language of added) pluralRules.set(language, defaultPluralRule);
      if (added.length > 0) await stored.save({ items, pluralRules });
      return { items: items.map(withStretched), pluralRules };
    },
    save: ({ items, pluralRules }) =>
      stored.save({
        pluralRules,
        items: items.map(withStretched).sort((a, b) => order(a).localeCompare(order(b), 'en')),
      }),
  };
};
