/** Why text is no amount. */
export type Unreadable = 'not-a-number' | 'negative' | 'too-precise' | 'too-large';

/** Amounts are in the smallest unit. `unsure` lists what the text might mean, for the player to pick from. */
export type AmountReading =
  | { kind: 'amount'; amount: number }
  | { kind: 'unsure'; choices: number[] }
  | { kind: 'other-currency'; currency: string }
  | { kind: 'unreadable'; why: Unreadable };

interface Expected {
  /** 0 for chips. */
  decimals: number;
  /** With this, another currency's code or sign is not taken for it. */
  currency?: string | undefined;
  locale?: string | undefined;
}

/** Thousands in threes, or in twos before the last three as in India. */
const GROUPED = /^(\d*|[1-9]\d{0,2}(_\d{3})+|[1-9]\d?(_\d{2})+_\d{3})$/;

/** "EUR", "R$", "US$", "€", or a word that is written as a currency's sign. */
const SIGN = String.raw`\p{L}{0,3}\p{Sc}|[a-z]{3}|kr\.?|fr\.?|rs\.?|rp|zł|kč|ft|r|円|元|원|euros?|dollars?|pounds?|chips?`;
const PARTS = new RegExp(
  String.raw`^(?<before>${SIGN})?\s*(?<number>[\d.,\s'’٬]*?)(?:[.,][-–—]{1,2})?\s*(?<times>[km](?!\p{L}))?\s*(?<after>${SIGN})?$`,
  'iu',
);
const ZEROS: Record<string, number> = { k: 3, m: 6 };

/** `places` is how far the point moves right: the currency's decimals, and three more for a "k". */
function readWith(text: string, point: string, places: number): number | Unreadable {
  const [whole = '', fraction = '', ...more] = text.split(point);
  const grouped = whole.replace(/[.,\s'’٬]/g, '_');
  if (more.length > 0 || !GROUPED.test(grouped) || !/^\d*$/.test(fraction)) return 'not-a-number';
  if (whole + fraction === '') return 'not-a-number';
  // "20,00" is 20 even in chips, but three zeros could as well be thousands.
  const digits = fraction === '0' || fraction === '00' ? '' : fraction;
  if (digits.length > places) return 'too-precise';
  const amount = Number(grouped.replaceAll('_', '') + digits.padEnd(places, '0'));
  return Number.isSafeInteger(amount) ? amount : 'too-large';
}

/** Reads chips or money as this locale writes it. Text that reads another way is never guessed at. */
export function readAmount(typed: string, { decimals, currency, locale }: Expected): AmountReading {
  const format = new Intl.NumberFormat(locale);
  const digits = Array.from({ length: 10 }, (_, digit) => format.format(digit));
  const point = format.formatToParts(0.5).find(({ type }) => type === 'decimal')?.value === ',' ? ',' : '.';
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, (digit) => (digits.includes(digit) ? String(digits.indexOf(digit)) : digit))
    .replace(/\p{Cf}/gu, '')
    .replace('٫', point)
    .trim();
  if (/^\D*[-−]\D*\d/.test(text)) return { kind: 'unreadable', why: 'negative' };
  const { before, number = '', times = '', after } = PARTS.exec(text)?.groups ?? {};

  const code = [before, after].find((sign) => /^[a-z]{3}$/i.test(sign ?? ''))?.toUpperCase();
  if (code && code !== currency) {
    // Three letters may as well be "mil", which would change the amount.
    if (!isCurrency(code)) return { kind: 'unreadable', why: 'not-a-number' };
    if (currency) return { kind: 'other-currency', currency: code };
  }
  const otherSign = [before, after].find((sign) => sign && currency && !isSignOf(sign, currency, locale));
  if (otherSign) return { kind: 'other-currency', currency: otherSign };

  const places = decimals + (ZEROS[times.toLowerCase()] ?? 0);
  const local = readWith(number, point, places);
  const foreign = readWith(number, point === '.' ? ',' : '.', places);
  const choices = [...new Set([local, foreign])].filter((reading) => typeof reading === 'number');
  const [only] = choices;
  // Nobody groups thousands as "20,00", so a whole amount written the other way is not in doubt.
  const isClear = only === local || /[.,]00?$/.test(number);
  if (only !== undefined && choices.length === 1 && isClear) return { kind: 'amount', amount: only };
  if (typeof local === 'number' || typeof foreign === 'number') return { kind: 'unsure', choices };
  return { kind: 'unreadable', why: local === 'not-a-number' ? foreign : local };
}

/** Signs and words that `Intl` may not give, with the codes or the signs that they can stand for. */
const OTHER_SIGNS: Record<string, string[]> = {
  euro: ['EUR'],
  dollar: ['$'],
  pound: ['£'],
  fr: ['CHF', 'XAF', 'XOF', 'XPF'],
  rs: ['INR'],
  円: ['JPY'],
  元: ['CNY', 'TWD', 'HKD'],
  원: ['KRW'],
};

function isSignOf(typed: string, currency: string, locale: string | undefined): boolean {
  const plain = (sign: string): string => sign.normalize('NFKC').toLowerCase().replace(/\.$/, '');
  const symbols = [locale, 'en'].flatMap((language) =>
    (['symbol', 'narrowSymbol'] as const).flatMap((currencyDisplay) =>
      new Intl.NumberFormat(language, { style: 'currency', currency, currencyDisplay })
        .formatToParts(1)
        .flatMap(({ type, value }) => (type === 'currency' ? value : [])),
    ),
  );
  // "US$" and "C$" are the start of the code and the sign, and a bare "$" will do for "R$".
  const dollars = symbols.some((symbol) => symbol.endsWith('$'))
    ? [0, 1, 2, 3].map((letters) => `${currency.slice(0, letters)}$`)
    : [];
  const own = [currency, ...symbols, ...dollars].map(plain);
  const sign = plain(typed).replace(/^(euro|dollar|pound)s$/, '$1');
  return [sign, ...(OTHER_SIGNS[sign] ?? [])].some((meant) => own.includes(plain(meant)));
}

function isCurrency(code: string): boolean {
  return new Intl.DisplayNames('en', { type: 'currency', fallback: 'none' }).of(code) !== undefined;
}
