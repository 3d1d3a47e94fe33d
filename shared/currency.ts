/** Money is a whole number of a currency's smallest unit. */
export interface Currency {
  currency: string;
  /** Stored, because phones disagree about it for some currencies. */
  decimals: number;
}
