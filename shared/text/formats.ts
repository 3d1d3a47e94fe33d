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
  list(items: readonly string[]): string;
  /** `plural(2, ['# chip', '# chips'])`. In the app, the build adds the language's own `rule`. */
  plural(count: number, forms: readonly string[], rule?: (count: number) => number): string;
}

/** Lists belong to the sentence's `language`. Amounts follow the `locale`, which by default is the device's. */
export function formatsFor(language: string, locale?: string, options?: Intl.NumberFormatOptions): Formats {
  const { format: number } = new Intl.NumberFormat(locale, options);
  return {
    number,
    money({ amount, currency, decimals }) {
      const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
      return (amount / 10 ** decimals).toLocaleString(locale, { style: 'currency', currency, ...digits });
    },
    // The app's English is British: "Ana, Ben and Cy".
    list: (items) => new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items),
    plural: (count, forms, rule = (n) => Number(n !== 1)) =>
      (forms[Number(rule(count))] ?? '').replace('#', number(count)),
  };
}
