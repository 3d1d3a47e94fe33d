import type { PlayerId } from '../../../protocol/view.ts';
import type { ChipValue } from './money.ts';
import { sumOf } from '../sums.ts';

/** One person's night, however often they left and came back. */
export interface LedgerLine {
  playerId: PlayerId;
  boughtIn: number;
  cashedOut: number;
  /** Chips won or lost, as of the last finished hand. */
  net: number;
  /** The net in the currency's smallest unit. Null with no chip value, and until a tournament is decided. */
  money: number | null;
  /** The part of `boughtIn` that bought nothing: what a correction took beyond all they had. */
  shortfall?: number;
  /** The night's payments made, less those received: those in chips, and those in money. */
  paidChips: number;
  paidMoney: number;
  /** With real chips: their share of a count that did not add up. It is part of `cashedOut`. */
  difference?: number;
  /** With real chips: they have bought the tournament's add-on. */
  hasAddOn?: true;
}

export interface Payment {
  from: PlayerId;
  to: PlayerId;
  /** In chips. With a chip value, the nearest whole number of chips to `money`. */
  amount: number;
  /** What to pay, in the currency's smallest unit, when the table has a chip value. */
  money: number | null;
}

/** What was entered because it happened in the world. Undo leaves it alone. */
export interface Entered {
  id: string;
  night: number;
  /** Null if it was ticked off in format 1. */
  at: number | null;
  chipValue: ChipValue | null;
}

/** A payment that was ticked off. */
export interface PaymentMade extends Payment, Entered {}

/** Something like pizza, paid for by one and split among some. */
export interface SharedCost extends Entered {
  type: 'cost';
  what: string;
  money: number;
  paidBy: PlayerId;
  shares: { playerId: PlayerId; money: number }[];
}

/** A debt that moved to a later night. Each of the two nights has a half, with the same id. */
export interface CarriedDebt extends Payment, Entered {
  type: 'carried-out' | 'carried-in';
  fromNight: number;
}

/** It changes who pays whom, and nobody's net. */
export type Extra = SharedCost | CarriedDebt;

export interface Prize {
  /** The share of the chips bought. */
  prize: number;
  /** What is paid, when the table has a chip value. It is worked out in money, not from `prize`. */
  money: number | null;
}

export interface Placing extends Prize {
  playerId: PlayerId;
  /** Players who tie have the same place. */
  place: number;
  /** They were still in, and agreed this prize. */
  chopped?: true;
}

/** All that the bank knows of one night. Every figure on a screen or in an export comes from here. */
export interface Night {
  night: number;
  chipValue: ChipValue | null;
  ledger: LedgerLine[];
  /** What a tournament's entry buys. Null for a cash game. */
  startingStack: number | null;
  results: Placing[] | null;
  payments: PaymentMade[];
  extras: Extra[];
  /** The fewest payments that are still due. */
  settlement: Payment[];
}

/** Nothing is owed until a tournament's prizes are paid, or while a count of real chips does not add up. */
export function isUndecided({ startingStack, results, ledger }: Night): boolean {
  return startingStack === null ? sumOf(ledger, ({ net }) => net) !== 0 : results === null;
}
