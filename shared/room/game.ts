import type * as z from 'zod/mini';
import type { Notification } from '../protocol/messages.ts';
import type { PlayerId, Standing } from '../protocol/view.ts';
import type { Random } from '../random.ts';
import type { Person } from './state.ts';

/** Who is in the room. */
export interface Company {
  readonly people: Readonly<Record<PlayerId, Readonly<Person>>>;
  readonly ownerId: PlayerId;
  readonly standInId: PlayerId | null;
}

/** A seat, and who acted for it. */
export interface Actor {
  seat: PlayerId;
  by: PlayerId;
  isHost: boolean;
  /** The host, or their stand-in. */
  runsPlay: boolean;
}

export interface Audience {
  except?: PlayerId;
  /** Goes ahead of the new state in the frame. */
  early?: boolean;
}

/** All that rules may know of the world, and all they may do besides changing their own state. */
export interface Table extends Company {
  readonly now: number;
  readonly random: Random;
  /** The revision this change will have. It never repeats, so it can name a round or a hand. */
  readonly revision: number;
  /** Safe to put in a sentence. */
  nameOf(id: PlayerId): string;
  notify(notification: Notification, audience?: Audience): void;
  /** A line in the log, which everyone in the room can read. */
  log(line: string): void;
  /** A line in the log that is also shown on every phone. */
  announce(line: string): void;
  /** Keeps a public fact in history, where it costs later actions nothing. */
  record(kind: string, data: unknown): void;
  /** From now on, commands of this scope are refused if they were made looking at an older screen. */
  newMoment(scope: string): void;
  /** Makes this change a step that undo can return to, named by its first log line. */
  step(): void;
}

export interface Command<State, Schema extends z.ZodMiniType = z.ZodMiniType, Context = Table> {
  /** `person` has given a name. `runner` is the host or their stand-in. */
  by: 'anyone' | 'person' | 'runner' | 'host';
  payload: Schema;
  /** The scope this command goes stale with, such as the turn or the round. */
  moment(payload: z.output<Schema>, actor: Actor): string | null;
  /** For a command that carries the player's name. The room checks it and lets them in before `run`. */
  name?(payload: z.output<Schema>): string;
  run(state: State, payload: z.output<Schema>, actor: Actor, table: Context): void;
}

/** A scope that the room moves on by itself, whenever the stage changes. */
export const thisStage = (): string => 'stage';

/** Gives a function that types each command's payload from its schema. */
export function commandsOf<State, Context = Table>(): <Schema extends z.ZodMiniType>(
  command: Command<State, Schema, Context>,
) => Command<State, Schema, Context> {
  return (command) => command;
}

/** What a phone may send, by command name. */
export type Payloads<Commands extends Record<string, { payload: z.ZodMiniType }>> = {
  [Type in keyof Commands]: z.input<Commands[Type]['payload']>;
};

/**
 * A game is plain JSON state and pure functions. Those given a `Table` change a draft of the state in
 * place, and may `refuse`, which discards the draft.
 */
export interface Game<State = unknown, View = unknown, SeatView = unknown> {
  name: string;
  /** The code that refuses a host's command to anyone else. */
  hostOnlyCode: string;
  standInAfterMs: number;
  commands: Record<string, Command<State>>;
  create(): State;
  /** Seats a player if it can. Otherwise it refuses or, if they will wait, keeps them for the next chance. */
  join(state: State, id: PlayerId, willWait: boolean, table: Table): void;
  /** Also called for people who have no seat. */
  leave(state: State, id: PlayerId, reason: 'voluntary' | 'kicked', table: Table): void;
  standing(state: State, company: Company): Standing;
  /** What everyone may see. Its fields sit beside the room's own, so they need other names. */
  view(state: State, company: Company): View;
  /** What only this seat's player may see. */
  seatView(state: State, id: PlayerId): SeatView;
  /** Each player's result so far, for the night's scoreboard. */
  scores(state: State): Record<PlayerId, number>;
  /** The room is turning to another game. May refuse. */
  putAway(state: State, table: Table): void;
  /** The room has turned to this game, and everyone in it has been offered a seat. */
  bringOut?(state: State, table: Table): void;
  /** Someone went away or came back. */
  presence?(state: State, id: PlayerId, table: Table): void;
  deadline?(state: State, company: Company): number | null;
  /** Must clear or move the deadline that passed. */
  onDeadline?(state: State, table: Table): void;
  /** Having this enables undo. `state` has been rewound: carry over from `present` what must not rewind. */
  afterUndo?(state: State, present: State, table: Table): void;
}
