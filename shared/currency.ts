/** Money is a whole number of a currency's smallest unit. */
export interface Currency {
  currency: string;
  /** Stored, because phones disagree about it for some currencies. */
  decimals: number;
}

export function formatMoney(money: number, { currency, decimals }: Currency, locale?: string): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return new Intl.NumberFormat(locale, { style: 'currency', currency, ...digits }).format(
    money / 10 ** decimals,
  );
}
