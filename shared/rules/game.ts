import type { GameRecord } from '../protocol/messages.ts';
import type { GameId, PlayerId, RoomView, Standing, Winnings } from '../protocol/view.ts';
import type { Command } from './command.ts';
import type { GameContext, Members } from './context.ts';
import type { Problem } from '../protocol/refusal.ts';
import type { Fact } from '../text/fact.ts';
import type { Words } from '../text/wording.ts';

/** What the room needs to know about any game. */
export interface GameStanding extends Omit<Standing, 'closed'> {
  closed: Problem | null;
  /** Nothing happens until the host, or their stand-in, does something. */
  waitsOnHost: boolean;
  /** The table lets any seated player deal. */
  anyoneDeals?: boolean;
}

export interface Arrival {
  id: PlayerId;
  /** With no seat free, they are kept for the next chance rather than refused. */
  willWait: boolean;
  /** They have seen what sitting down costs. A game with stakes seats nobody who has not. */
  acceptsStakes: boolean;
  /** The host brought them in, so a table that can grow makes room. */
  isInvited?: boolean;
}

/** What reaches a game besides its commands. */
export interface Inputs<State> {
  join(state: State, arrival: Arrival, context: GameContext): void;
  /** Also called for people who have no seat. */
  leave(state: State, id: PlayerId, reason: 'voluntary' | 'kicked', context: GameContext): void;
  /** The room is turning to another game. May refuse. */
  suspend(state: State, context: GameContext): void;
  /** The room has turned to this game, and everyone in it has been offered a seat. */
  resume?(state: State, context: GameContext): void;
  /** Someone went away or came back. */
  presence?(state: State, id: PlayerId, context: GameContext): void;
  /** Must clear or move the deadline that passed. */
  deadline?(state: State, context: GameContext): void;
  /**
   * Having this enables undo and redo. `state` has been set to another time: carry over from `present`
   * whatever must not move with it.
   */
  rewind?(state: State, present: State, context: GameContext): void;
}

/** Takes a stored state to the next format. `records` are the game's own that still count, oldest first. */
export type Migration = (stored: never, records: () => GameRecord[]) => unknown;

/** A game's view sits beside the room's own fields, so it cannot use their names. */
type Beside<View> = View & Partial<Record<keyof RoomView, never>>;

/**
 * A game is plain JSON state and pure functions. Those given a context change a draft of the state in
 * place, and may `refuse`, which discards the draft.
 */
export interface Game<State = unknown, View = object, SeatView = unknown> {
  name: Fact;
  /** The sentences for its facts. */
  words: Words[];
  /** `language` is that of whoever made the room, if they said. */
  create(language?: string): State;
  /** The first takes format 1 to 2, and so on. */
  migrations: Migration[];
  commands: Record<string, Command<State>>;
  on: Inputs<State>;
  standing(state: State): GameStanding;
  /** What everyone may see. `inEnglish` is for a field that programs read as text. */
  view(state: State, members: Members, inEnglish: (fact: Fact) => string): Beside<View>;
  /** What only this seat's player may see. */
  seatView(state: State, id: PlayerId): SeatView;
  /** Each player's result so far, for the night's scoreboard. */
  scores(state: State): Record<PlayerId, number>;
  /** For a game played for stakes: what the scoreboard shows in place of `scores`. */
  winnings?(state: State): Winnings[];
  /** It holds results that people come back to after months, so its room is kept longer when idle. */
  isKeptLonger?(state: State): boolean;
  /** When `on.deadline` is next due. */
  deadline?(state: State, members: Members): number | null;
  /** Where this game's protocol differs from the room's. */
  dialect?: { standInAfterMs?: number; errorCodes?: Record<string, string> };
}

export type Games = Record<GameId, Game>;
