import type { PlayerId } from '../../protocol/view.ts';
import type { Blinds } from './hand/blinds.ts';
import type { Clock, Level } from './tournament/clock.ts';
import type { ChipValue } from './bank/money.ts';
import type { Extra, LedgerLine, Night, Payment, PaymentMade, Placing } from './bank/night.ts';
import type { Totals } from './bank/totals.ts';
import type { Award, Pot } from './hand/showdown.ts';
import { emptySeating, type Positions, type Seating } from './seating/state.ts';
import type { GameChoice, HouseGame, Limit, Played, Street } from './variants/variants.ts';
import { newClub, type Club } from './season/club.ts';

export type { Positions, Seat } from './seating/state.ts';
export type { Street };

export const ACTIONS = ['fold', 'check', 'call', 'bet', 'raise', 'all-in', 'straddle', 'bring-in'] as const;

export type Action = (typeof ACTIONS)[number];

export type { Blinds };

/** What one hand is bet in, besides its blinds. */
export interface Stakes {
  /** A fixed limit's bet in the first two rounds, and after them. At other limits both are the least bet. */
  smallBet: number;
  bigBet: number;
  /** The most bets in a round. */
  cap: number | null;
  /** 0 in a game that has none. */
  bringIn: number;
}

interface GameSettings {
  variant: string;
  limit: Limit;
  /** Whoever deals picks the game, or the games of `mix` take an orbit each. */
  choosing: 'off' | 'dealer' | 'mix';
  /** In dealer's choice, the games to pick from. Empty offers them all. */
  mix: GameChoice[];
  bombPots: boolean;
  runItTwice: boolean;
  /** In fixed limit. Null for none. */
  cap: number | null;
  /** This and the rest follow from the blinds while they are null. */
  smallestChip: number | null;
  leastBet: number | null;
  smallBet: number | null;
  bigBet: number | null;
  bringIn: number | null;
  studAnte: number | null;
  bombAnte: number | null;
}

export interface Settings extends Blinds, GameSettings {
  /** The big blind need not be twice the small blind. */
  customBlinds: boolean;
  maxSeats: number;
  /** With real chips the app is the bank and the clock, and deals no hands. */
  chips: 'virtual' | 'real';
  /** The usual buy-in. */
  buyIn: number;
  /** Who deals and awards: the host or their stand-in, or also anyone seated. */
  dealing: 'host' | 'anyone';
  /** A finished betting round moves on by itself. */
  autoAdvance: boolean;
  /** Whether `limit` is a pot limit. */
  potLimit: boolean;
  straddle: boolean;
  approveRebuys: boolean;
  chipValue: ChipValue | null;
}

/** What a player has chosen to do when their turn comes. A call of 0 is a check. */
export type AdvanceAction = { action: 'check-fold' } | { action: 'call'; amount: number };

export interface HandPlayer {
  id: PlayerId;
  seatNumber: number;
  /** The chips behind. */
  stack: number;
  /** On this street. */
  bet: number;
  /** The ante and earlier streets, without a big-blind ante. */
  inPots: number;
  allIn: boolean;
  /** 1 for the first to fold, 2 for the second. */
  foldOrder: number | null;
  /** What there was to match after they last acted on this street. */
  actedAt: number | null;
  lastAction: Action | null;
  advance: AdvanceAction | null;
}

export interface Move {
  playerId: PlayerId;
  street: Street;
  action: Exclude<Action, 'all-in'> | 'put-in' | 'take' | 'pay';
  /** The street's total after a bet, raise or straddle, and otherwise the chips that moved. */
  amount: number;
  allIn: boolean;
  /** Who was paid. */
  to?: PlayerId;
}

export interface Hand {
  id: string;
  game: Played;
  stakes: Stakes;
  blinds: Blinds;
  /** Without blinds, where they would have been. */
  positions: Positions;
  mayStraddle: boolean;
  /** Clockwise from the button's left. */
  players: HandPlayer[];
  /** Sitting out while a blind went past them. */
  missedBy: PlayerId[];
  street: Street;
  /** The first street whose cards the last advance called for. */
  dealFrom: Street;
  /** The index of the player on turn. */
  turn: number | null;
  /** The table has yet to say whom the cards chose to open this round. */
  needsOpener: boolean;
  toMatch: number;
  fullRaise: number;
  /** In fixed limit, how many full bets this round has had, and what the last came to. */
  fullBets: number;
  fullBetTo: number;
  /** Betting ended for good with cards still to come. */
  mayRunAgain: boolean;
  /** How many times those cards are dealt. */
  runs: number;
  /** What short or dead blinds did not post. A pot limit counts it before the flop. */
  unposted: number;
  /** The big-blind ante as posted. */
  deadChips: number;
  pots: Pot[];
  moves: Move[];
}

export interface HandOutcome {
  handId: string;
  number: number;
  reason: 'showdown' | 'all_folded' | 'owner_cancelled';
  awards: Award[];
}

/** A past hand that was paid again. */
export interface Correction {
  handId: string;
  number: number;
  /** How many hands had been played when it was made. */
  afterHand: number;
  awards: Award[];
  /** The chips that each player gained or gave back. */
  changes: Record<PlayerId, number>;
}

export interface NightRecord extends Night {
  handsPlayed: number;
  /** When the next night began. Null until then, and for a night from format 1. */
  closedAt: number | null;
  corrections: Correction[];
}

export interface TournamentPlan {
  startingStack: number;
  levels: Level[];
  /** Rebuys are open through this level and the break after it. 0 for none. */
  rebuyUntilLevel: number;
  /** Percentages, first place first. Null follows the number of entrants. */
  payouts: number[] | null;
}

export interface Tournament extends TournamentPlan {
  id: string;
  /** The first hand has been dealt or, with real chips, Start was pressed. */
  started: boolean;
  clock: Clock;
  /** First out first, with ties grouped. */
  out: PlayerId[][];
  results: Placing[] | null;
  /** The cash game's chip value, which comes back with it. The table's own is the entry fee meanwhile. */
  cashValue: ChipValue | null;
  /** With real chips, once seats are drawn: each table's players by seat, those who are out included. */
  tables?: PlayerId[][];
}

export interface Poker extends Seating {
  settings: Settings;
  houseGames: HouseGame[];
  /** The next hand's game, if somebody has picked it. */
  picked: GameChoice | null;
  /** Which game of the mix is on, and how many hands of it have been played. */
  mixAt: { index: number; played: number };
  hand: Hand | null;
  /** During a hand, it is kept only if one tap paid it and dealt this one. */
  lastHand: HandOutcome | null;
  handsPlayed: number;
  /** Counts the ledgers this room has opened. */
  night: number;
  ended: boolean;
  ledger: LedgerLine[];
  settlement: Payment[];
  payments: PaymentMade[];
  extras: Extra[];
  corrections: Correction[];
  /** The last few nights and any with debts, oldest first. The rest are in history. */
  earlier: NightRecord[];
  /** Of every night before this one. */
  totals: Totals;
  club: Club;
  tournament: Tournament | null;
}

export function newPoker(): Poker {
  return {
    settings: {
      smallBlind: 5,
      bigBlind: 10,
      ante: 0,
      bigBlindAnte: 0,
      customBlinds: false,
      maxSeats: 10,
      chips: 'virtual',
      buyIn: 1000,
      dealing: 'host',
      autoAdvance: true,
      potLimit: false,
      straddle: false,
      approveRebuys: false,
      chipValue: null,
      variant: 'holdem',
      limit: 'no-limit',
      choosing: 'off',
      mix: [],
      bombPots: false,
      runItTwice: false,
      cap: 4,
      smallestChip: null,
      leastBet: null,
      smallBet: null,
      bigBet: null,
      bringIn: null,
      studAnte: null,
      bombAnte: null,
    },
    houseGames: [],
    picked: null,
    mixAt: { index: 0, played: 0 },
    ...emptySeating(),
    hand: null,
    lastHand: null,
    handsPlayed: 0,
    night: 1,
    ended: false,
    ledger: [],
    settlement: [],
    payments: [],
    extras: [],
    corrections: [],
    earlier: [],
    totals: { chips: {}, winnings: [] },
    club: newClub(),
    tournament: null,
  };
}
