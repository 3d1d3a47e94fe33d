import type { Currency } from '../currency.ts';
import type { WordedProblem } from './refusal.ts';
import type { FactOrText } from '../text/fact.ts';

export type PlayerId = string;

export type GameId = string;

/** `between` is after a round or hand. `ended` is for good: the app stops resuming the room. */
export type Stage = 'lobby' | 'playing' | 'between' | 'ended';

/** Where any game stands. */
export interface Standing {
  stage: Stage;
  seated: PlayerId[];
  /** In line for a seat, in order. */
  waiting: PlayerId[];
  /** How many of that line will be seated at the next chance, even if nobody leaves. Null if nobody can enter. */
  openings: number | null;
  /** Whom the table is waiting for. Phones ask whether these players are still there. */
  waitingOn: PlayerId[];
  /** Why a newcomer cannot sit down right now. */
  closed: WordedProblem | null;
}

export type ConnectionStatus = 'connected' | 'reconnecting' | 'disconnected';

export interface PersonView {
  id: PlayerId;
  name: string;
  connectionStatus: ConnectionStatus;
  awaySince: number | null;
  hasPhone: boolean;
  /** Whose phone plays this seat, when it is not their own. */
  playedBy: PlayerId | null;
  gone: 'left' | 'removed' | null;
}

export interface Line {
  eventId: string;
  fact: FactOrText;
  /** The same, in English. */
  text: string;
}

export interface PublicView extends Standing {
  id: string;
  game: GameId;
  /** Rises by one with every change, and never repeats. Commands name it as their `moment`. */
  revision: number;
  ownerId: PlayerId;
  standInId: PlayerId | null;
  /** Who will stand in for the host and when, if nothing changes. */
  nextStandIn: { playerId: PlayerId; at: number } | null;
  /** Who may deal, where a game has dealing to do. */
  mayDeal: PlayerId[];
  locked: boolean;
  people: PersonView[];
  /** The last thing the table was told. */
  notice: Line | null;
  /** What an undo would take back. */
  lastStep: Line | null;
  /** The first step that a redo would put back. */
  lastUndo: Line | null;
  scores: Partial<Record<GameId, Record<PlayerId, number>>>;
  winnings: Partial<Record<GameId, Winnings[]>>;
}

/** How a request for a seat stands. The lists hold names. */
export interface ClaimView {
  playerId: PlayerId;
  name: string;
  /** Whoever approves sees it too. */
  number: number;
  denied: boolean;
  asksOwnPhone: boolean;
  /** Others who are being asked now, who will be shortly, and who could be if they were here. */
  asked: string[];
  next: string[];
  away: string[];
}

/** One of the devices that can play a seat. */
export interface DeviceView {
  deviceId: string;
  playerId: PlayerId;
  at: number;
  approvedBy: PlayerId[];
  byKey: boolean;
  isThis: boolean;
  /** It has this device's seat, and this device has neither approved nor kept it. */
  isNew: boolean;
  maySignOut: boolean;
}

export interface YourView<SeatView = unknown> {
  playerId: PlayerId | null;
  isHost: boolean;
  /** The host, or their stand-in. */
  runsPlay: boolean;
  /** The secrets of each seat this device plays. */
  seats: Record<PlayerId, SeatView>;
  /** This device's request for a seat. */
  claim: ClaimView | null;
  /** Other devices' requests that this player may answer now. */
  approvals: { claimId: string; playerId: PlayerId; number: number }[];
  /** The devices of this seat, or for the host of any seat, that has been on more than its first. */
  devices: DeviceView[];
  /** For a regular, while the room is locked: what lets a display in. */
  displayKey: string | null;
  /** For the host: whether they have a key, who would take over, and until when this device may not hand over. */
  hosting: { hasKey: boolean; heirId: PlayerId | null; probationUntil: number } | null;
}

export type RoomView<GameView = unknown, SeatView = unknown> = PublicView &
  GameView & { you: YourView<SeatView> };

/** What each player has won or lost in one currency, or with a null `unit` in chips. */
export interface Winnings {
  unit: Currency | null;
  nets: Record<PlayerId, number>;
}
