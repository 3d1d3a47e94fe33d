import { GAMES } from '../games/registry.ts';
import type { GameId, Line, PlayerId, Standing } from '../protocol/view.ts';
import type { Game } from './game.ts';

export const STORED_FORMAT = 1;

/** The hash of a session: one device. */
export type Device = string;

/** Someone in the room, and their seat. They may have several devices, or none. */
export interface Person {
  id: PlayerId;
  /** Empty for a host who has not given one yet. */
  name: string;
  devices: Device[];
  /** Whose phone plays this seat while it has none of its own. */
  playedBy: PlayerId | null;
  /** Null while some phone that plays this seat is here. */
  awaySince: number | null;
  /** Went away without saying so, a moment ago. */
  dropped: boolean;
  gone: 'left' | 'removed' | null;
}

/** A device asking for a seat. */
export interface Claim {
  id: string;
  playerId: PlayerId;
  device: Device;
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

/** The head of the chain of rows that undo walks back along. */
export interface UndoChain {
  row: number;
  step: Line;
}

export interface RoomState {
  format: number;
  code: string;
  /** Identifies the request that made the room, so that its retry finds it. */
  createdBy: string;
  /** Also the first revision, so that a reused code never repeats one. */
  createdAt: number;
  revision: number;
  played: boolean;
  ownerId: PlayerId;
  standInId: PlayerId | null;
  people: Record<PlayerId, Person>;
  /** While locked: the devices without a seat that were already in. */
  lock: Device[] | null;
  claims: Claim[];
  game: GameId;
  games: Partial<Record<GameId, unknown>>;
  /** The row at which the room turned to this game. */
  gameSinceRow: number;
  /** The revision at which every moment last began anew. */
  epoch: number;
  /** The revision at which each scope's current moment began, where that is after `epoch`. */
  moments: Record<string, number>;
  streams: Record<string, Stream>;
  /** A player's actions meant for before this revision are stale, since the guard no longer knows them all. */
  forgotten: Record<PlayerId, number>;
  undo: UndoChain | null;
  notice: Line | null;
}

export function gameOf(state: RoomState): Game {
  return GAMES[state.game];
}

export function gameStateOf(state: RoomState): unknown {
  return state.games[state.game];
}

export function standingOf(state: RoomState): Standing {
  return gameOf(state).standing(gameStateOf(state), state);
}

export function newRoomState(code: string, game: GameId, createdBy: string, now: number): RoomState {
  return {
    format: STORED_FORMAT,
    code,
    createdBy,
    createdAt: now,
    revision: now,
    played: false,
    ownerId: '',
    standInId: null,
    people: {},
    lock: null,
    claims: [],
    game,
    games: { [game]: GAMES[game].create() },
    gameSinceRow: 0,
    epoch: now,
    moments: {},
    streams: {},
    forgotten: {},
    undo: null,
    notice: null,
  };
}
