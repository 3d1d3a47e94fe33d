import type { Money } from './fact.ts';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a right-to-left name from reordering the sentence it stands in. */
export function isolate(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** How one reader writes amounts and lists. */
export interface Formats {
  number(value: number): string;
  money(money: Money): string;
  /** "Ana, Ben and Cy", or as a `disjunction`, "Ana, Ben or Cy". */
  list(items: readonly string[], type?: Intl.ListFormatType): string;
  /** `plural(2, ['# chip', '# chips'])`. The first form is for what the language counts as one: in French, 0 too. */
  plural(count: number, forms: readonly string[]): string;
}

/** Lists and plurals belong to the sentence's `language`. Amounts follow the `locale`, which by default is the device's. */
export function formatsFor(language: string, locale?: string, options?: Intl.NumberFormatOptions): Formats {
  const { format: number } = new Intl.NumberFormat(locale, options);
  // CLDR has "0 ficha" for Brazil, where people say "0 fichas" as they do in Portugal.
  const rules = new Intl.PluralRules(language.replace('BR', 'PT'));
  return {
    number,
    money({ amount, currency, decimals }) {
      const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
      return (amount / 10 ** decimals).toLocaleString(locale, { style: 'currency', currency, ...digits });
    },
    // The app's English is British, with no comma before "and".
    list: (items, type) =>
      new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type }).format(items),
    plural: (count, forms) =>
      (forms[Number(rules.select(count) !== 'one')] ?? '').replace('#', number(count)),
  };
}
