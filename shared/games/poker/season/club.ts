import type { Currency } from '../../../currency.ts';
import type { PlayerId } from '../../../protocol/view.ts';

/** One player's season. Amounts are in their table's unit. */
export interface SeasonLine {
  playerId: PlayerId;
  net: number;
  nights: number;
  bestNight: number;
  /** Tournaments won or tied for first. A chop is nobody's win. */
  wins: number;
}

/** The nights that were played for one currency, or for chips. */
export interface SeasonTable {
  unit: Currency | null;
  nights: number;
  lines: SeasonLine[];
  /** Each line's net after some of the nights, evenly spaced. Whoever had yet to play is off the end of `nets`. */
  chart: { after: number; nets: number[] }[];
}

/** It grows with the people and the currencies, not with the nights. */
export interface Season {
  number: number;
  /** Nights from this number on count towards it. */
  firstNight: number;
  /** The one played for most lately is last. */
  tables: SeasonTable[];
}

/** What lasts from night to night. */
export interface Club {
  name: string;
  /** Oldest first, without tonight. */
  seasons: Season[];
  /** How each player likes to be paid. */
  payTo: Record<PlayerId, string>;
}

export function newClub(): Club {
  return { name: '', seasons: [{ number: 1, firstNight: 1, tables: [] }], payTo: {} };
}
