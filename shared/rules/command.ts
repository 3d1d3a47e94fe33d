import type * as z from 'zod/mini';
import type { PlayerId } from '../protocol/view.ts';
import type { Fact } from '../text/fact.ts';
import type { GameContext } from './context.ts';
import type { Scope } from './scopes.ts';

/**
 * Who may send a command. A `person` has given a name. A `runner` is the host or their stand-in.
 * A `dealer` is a runner or, where the game says that anyone deals, a seated regular.
 */
export type Role = 'anyone' | 'person' | 'dealer' | 'runner' | 'host';

/** A seat, and who acted for it. */
export interface Actor {
  seat: PlayerId;
  by: PlayerId;
  /** The room's answer to who may do what. */
  is(role: Role): boolean;
  /** Refuses anyone else. */
  mustBe(role: Role): void;
}

export interface Command<State, Schema extends z.ZodMiniType = z.ZodMiniType, Context = GameContext> {
  by: Role;
  payload: Schema;
  /** The scope this command goes stale with, such as the turn or the round. */
  moment(payload: z.output<Schema>, actor: Actor): Scope | null;
  /** What its sender is told once it is stale, where more than a tap is lost. */
  whenStale?: Fact;
  /** For a command that carries the player's name. The room checks it and lets them in before `run`. */
  name?(payload: z.output<Schema>): string;
  run(state: State, payload: z.output<Schema>, actor: Actor, context: Context): void;
}

/** A scope that the room moves on by itself, whenever the stage changes. */
export const thisStage = (): Scope => 'stage';

/** Gives a function that types each command's payload from its schema. */
export function commandsOf<State, Context = GameContext>(): <Schema extends z.ZodMiniType>(
  command: Command<State, Schema, Context>,
) => Command<State, Schema, Context> {
  return (command) => command;
}

/** What a phone may send, by command name. */
export type Payloads<Commands extends Record<string, { payload: z.ZodMiniType }>> = {
  [Type in keyof Commands]: z.input<Commands[Type]['payload']>;
};
