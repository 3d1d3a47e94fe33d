import { defaultPluralRule, pofile } from 'wuchale';

/**
 * wuchale's PO files, with two changes. Messages are sorted, and not left in the order that their sources
 * happened to be read in. A new language gets its file at once, and not at the next change to a message.
 * @param {string} dir
 * @returns {import('wuchale').StorageFactory}
 */
export const cataloguesIn = (dir) => async (options) => {
  const stored = await pofile({ dir })(options);

  /** @param {import('wuchale').Item} item */
  const order = ({ references, translations, context }) =>
    [references[0]?.file, translations.get(options.sourceLocale), context].join();

  return {
    key: stored.key,
    files: stored.files,
    async load() {
      const { items, pluralRules = new Map() } = await stored.load();
      const added = options.locales.filter((language) => !pluralRules.has(language));
      for (const language of added) pluralRules.set(language, defaultPluralRule);
      if (added.length > 0) await stored.save({ items, pluralRules });
      return { items, pluralRules };
    },
    save: ({ items, pluralRules }) =>
      stored.save({ pluralRules, items: items.toSorted((a, b) => order(a).localeCompare(order(b), 'en')) }),
  };
};
