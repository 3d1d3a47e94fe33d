/**
 * What a command can go stale with. Each game adds its own, so that a scope that is misspelt, and so would
 * never move on, is a type error. A scope that there are several of, such as one a player, is in `ScopeFamilies`.
 */
export interface Scopes {
  /** Moved on by the room: a new stage, and any step. */
  stage: true;
  step: true;
  /** Moved on by a game, when the price of a seat changes. */
  stakes: true;
  hostKey: true;
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ScopeFamilies {}

export type Scope = keyof Scopes | `${keyof ScopeFamilies}:${string}`;
