import type { GameId, PlayerId } from '../protocol/view.ts';
import type { Member } from '../rules/context.ts';
import type { Game, Games, GameStanding } from '../rules/game.ts';
import type { FactOrText } from '../text/fact.ts';

/** The hash of a session: one device. */
export type Device = string;

/** A device, and how it came by its seat. */
export interface SignIn {
  hash: Device;
  /** Names it to phones, which are never told the hash. */
  id: string;
  at: number;
  approvedBy?: PlayerId[];
  byKey?: boolean;
  /** Until then it cannot delete the room, hand it on or make a key to it. */
  probationUntil?: number;
  /** The ids of the seat's older devices that have yet to hear of it. */
  unseenBy?: string[];
}

/** Someone in the room, and their seat. They may have several devices, or none. */
export interface Person extends Member {
  /** Oldest first. */
  devices: SignIn[];
  /** Has been in the room at the same time as the host. */
  isRegular: boolean;
}

/** A device asking for a seat. */
export interface Claim {
  id: string;
  playerId: PlayerId;
  device: Device;
  /** Shown on both phones, so that nobody else's request is approved by mistake. */
  number: number;
  at: number;
  /** The seat's own phone has had its chance to answer. */
  overdue: boolean;
  approvedBy: PlayerId[];
  denied: boolean;
}

/** The duplicate guard: the last action answered in one stream. */
export interface Stream {
  by: PlayerId;
  number: number;
  row: number;
  revision: number;
}

/** Streams are grouped by the first digit of the device, so that an action copies a sixteenth of them. */
export function groupOf(stream: string): string {
  return stream.charAt(0);
}

/** A line of the log, which is worded only as it leaves the room. */
export interface StoredLine {
  eventId: string;
  text: FactOrText;
}

/** The head of the chain of rows that undo walks back along. */
export interface UndoChain {
  row: number;
  step: StoredLine;
  /** The last step that only the host may undo. Format 1 does not say, so there it could be any. */
  setupRow?: number;
  /** The step that began the last round or hand. */
  roundRow?: number;
}

/** An undo that can still be taken back. */
export interface LastUndo {
  by: PlayerId;
  undo: StoredLine;
}

export interface RoomState {
  format: number;
  code: string;
  /** Identifies the request that made the room, so that its retry finds it. */
  createdBy: string;
  /** Also the first revision, so that a reused code never repeats one. */
  createdAt: number;
  revision: number;
  /** Its maker's, for a game's defaults. Each device has a language of its own. */
  language?: string;
  /** A round or a hand has been dealt. */
  played: boolean;
  ownerId: PlayerId;
  /** The hash of the secret that restores the host on any device. */
  hostKey: string | null;
  standInId: PlayerId | null;
  /** The row at which the hand that the stand-in took over began. */
  standInFromRow: number;
  people: Record<PlayerId, Person>;
  /** While locked: the devices without a seat that were already in, and what lets a display in. */
  lock: { watchers: Device[]; displayKey: string } | null;
  claims: Claim[];
  game: GameId;
  games: Record<GameId, unknown>;
  /** The format that each game's state is in. */
  formats: Record<GameId, number>;
  /** Undo reaches only rows after this one: the room turned to this game there, or undo was closed. */
  undoAfterRow: number;
  /** The revision at which every moment last began anew. */
  epoch: number;
  /** The revision at which each scope's current moment began, where that is after `epoch`. */
  moments: Record<string, number>;
  /** By group, then by name. */
  streams: Record<string, Record<string, Stream>>;
  /** A player's actions meant for before this revision are stale, since the guard no longer knows them all. */
  forgotten: Record<PlayerId, number>;
  undo: UndoChain | null;
  redo: LastUndo | null;
  notice: StoredLine | null;
}

/** A state, with the games that the room was handed. */
export interface RoomData {
  readonly state: RoomState;
  readonly games: Games;
}

export function gameOf({ games, state }: RoomData, id = state.game): Game {
  const game = Object.hasOwn(games, id) ? games[id] : undefined;
  if (!game) throw new Error(`This version has no game called ${id}`);
  return game;
}

export function gameStateOf({ state }: RoomData): unknown {
  return state.games[state.game];
}

export function standingOf(room: RoomData): GameStanding {
  return gameOf(room).standing(gameStateOf(room));
}

/** Makes this the room's game, as it was left or new. */
export function turnTo(room: RoomData, id: GameId): void {
  const { state } = room;
  const game = gameOf(room, id);
  state.game = id;
  state.games[id] ??= game.create(state.language);
  state.formats[id] = game.migrations.length + 1;
}
