/** Amounts are in the smallest unit. `unsure` lists what the text might mean, for the player to pick from. */
export type AmountReading =
  { kind: 'amount'; amount: number } | { kind: 'unsure'; choices: number[] } | { kind: 'unreadable' };

/** Thousands in threes, or in twos before the last three as in India. */
const GROUPED = /^(\d*|[1-9]\d{0,2}(_\d{3})+|[1-9]\d?(_\d{2})+_\d{3})$/;

function readWith(text: string, point: string, decimals: number): number | null {
  const [whole = '', fraction = '', ...more] = text.split(point);
  const grouped = whole.replace(/[.,\s'’٬]/g, '_');
  if (more.length > 0 || !GROUPED.test(grouped) || !/^\d*$/.test(fraction)) return null;
  if (fraction.length > decimals || whole + fraction === '') return null;
  const amount = Number(grouped.replaceAll('_', '') + fraction.padEnd(decimals, '0'));
  return Number.isSafeInteger(amount) ? amount : null;
}

/** Reads chips (no decimals) or money as this locale writes it. Text that reads another way is never guessed at. */
export function readAmount(typed: string, decimals: number, locale?: string): AmountReading {
  const format = new Intl.NumberFormat(locale);
  const digits = Array.from({ length: 10 }, (_, digit) => format.format(digit));
  const point = format.formatToParts(0.5).find(({ type }) => type === 'decimal')?.value === ',' ? ',' : '.';
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, (digit) => (digits.includes(digit) ? String(digits.indexOf(digit)) : digit))
    .replace(/[\p{Sc}\p{Cf}]/gu, '')
    .replace('٫', point)
    .trim();
  const local = text.includes('_') ? null : readWith(text, point, decimals);
  const foreign = text.includes('_') ? null : readWith(text, point === '.' ? ',' : '.', decimals);
  if (local !== null && (foreign ?? local) === local) return { kind: 'amount', amount: local };
  const choices = [local, foreign].filter((amount) => amount !== null);
  return choices.length > 0 ? { kind: 'unsure', choices } : { kind: 'unreadable' };
}
