import type { PlayerId } from '../../../protocol/view.ts';
import type { Fact } from '../../../text/fact.ts';
import type { Turn as Bounds } from '../hand/betting.ts';
import type { Clock } from '../tournament/clock.ts';
import type { PlayerView } from './player-view.ts';
import type { ChipValue } from '../bank/money.ts';
import type { Extra, LedgerLine, Payment, PaymentMade, Placing } from '../bank/night.ts';
import type { Pot } from '../hand/showdown.ts';
import type {
  AdvanceAction,
  Blinds,
  HandOutcome,
  Correction,
  Move,
  NightRecord,
  Settings,
  Street,
  TournamentPlan,
} from '../state.ts';
import type { Share } from '../variants/variants.ts';
import type { GamesView } from './game-view.ts';
import type { Preset } from './presets.ts';
import type { Season } from '../season/club.ts';

export type { PokerPayloads } from '../commands.ts';
export type { GameChoice, HouseGame } from '../variants/variants.ts';
export type { GameView } from './game-view.ts';
export type { PlayerView, Preset, Share };

export interface Turn extends Bounds {
  /** Ascending. All-in is never one of them. */
  presets: Preset[];
  /** What plus and minus move a raise by. */
  step: number;
}

export interface TournamentView extends TournamentPlan {
  started: boolean;
  /** The prizes are paid, and are in the settlement. */
  finished: boolean;
  /** Read it with `readClock`, at the server's time. */
  clock: Clock;
  rebuysOpen: boolean;
  /** In chips, like `prizes`. */
  prizePool: number;
  /** First place first. */
  prizes: number[];
  /** What is paid for each place, when the table has a chip value. */
  prizeMoney: number[] | null;
  /** The chip value that a cash game would go back to. */
  cashValue: ChipValue | null;
  /** The seat draw, with real chips: each table's players by seat, those who are out included. */
  tables: PlayerId[][] | null;
  /** Those who are out, best first. Once it is finished, everyone. */
  placings: Placing[];
}

export interface PokerView extends GamesView {
  phase: 'lobby' | 'pre-hand' | Street | 'ended';
  settings: Settings;
  /** What `take_seat` and `rebuy` buy when they name no amount. */
  usualBuyIn: number;
  /** What that costs, when the table has a chip value. */
  buyInMoney: number | null;
  /** By seat number. */
  players: PlayerView[];
  canStartHand: boolean;
  /** Null between hands. */
  handId: string | null;
  /** This and the next five are of the hand being played, or else of the next one. */
  handNumber: number;
  blinds: Blinds;
  /** Null with too few players. The button and the small blind may be on a vacant seat. */
  dealerButtonSeat: number | null;
  smallBlindSeat: number | null;
  bigBlindSeat: number | null;
  /** Who deals the real cards: the button, or the player before a dead one. */
  dealerId: PlayerId | null;
  /** What to do with the real cards, such as "Deal the flop". Null once the street's betting has begun. */
  prompt: Fact | null;
  /** The prompt in English. */
  instruction: string | null;
  streetName: Fact | null;
  lastMove: Move | null;
  /** While the hand waits for `choose_opener`, those it may name. */
  openers: PlayerId[];
  /** What each pot is divided into. */
  shares: Share[];
  mayRunIt: boolean;
  runs: number;
  actionSeat: number | null;
  turn: Turn | null;
  /** The betting round is over and waits for `owner_advance_round`. */
  canAdvance: boolean;
  /** The main pot first. This street's bets are still in front of the players. */
  pots: Pot[];
  /** Between hands, how the last one ended. */
  lastHand: HandOutcome | null;
  /** During a hand, the last one if the same tap paid it. */
  justPaid: HandOutcome | null;
  /** Which of the room's ledgers this is. Records of other nights do not belong to it. */
  night: number;
  ledger: LedgerLine[];
  /** The fewest payments that clear everyone, without those ticked off. */
  settlement: Payment[];
  /** Those ticked off. */
  payments: PaymentMade[];
  /** Shared costs and carried debts, which `settlement` takes in. */
  extras: Extra[];
  corrections: Correction[];
  /** The last few nights and every one with debts, oldest first. */
  earlier: NightRecord[];
  /** Empty until the host gives one. */
  clubName: string;
  /** Oldest first, without tonight. */
  seasons: Season[];
  tournament: TournamentView | null;
}

export interface PokerSeatView {
  advance: AdvanceAction | null;
  /** What a call chosen in advance would cost. Null when this seat has no choice ahead of it. */
  advancePrice: number | null;
  mayRebuy: boolean;
  /** How this player likes to be paid, and how those whom they owe do. */
  payTo: Record<PlayerId, string>;
  mayUsePot: boolean;
  mayChooseChair: boolean;
}
