import type { Notification } from '../protocol/messages.ts';
import type { ConnectionStatus, PlayerId } from '../protocol/view.ts';
import type { Random } from '../random.ts';
import type { Fact } from '../text/fact.ts';
import type { Scope } from './scopes.ts';

/** What rules may know of someone in the room. */
export interface Member {
  id: PlayerId;
  /** Empty for a host who has not given one yet. */
  name: string;
  /** Null while some phone that plays this seat is here. */
  awaySince: number | null;
  /** Went away without saying so, a moment ago. */
  dropped: boolean;
  /** Whose phone plays this seat, when it is not their own. */
  playedBy: PlayerId | null;
  gone: 'left' | 'removed' | null;
}

export function connectionStatus({ awaySince, dropped }: Member): ConnectionStatus {
  if (awaySince === null) return 'connected';
  return dropped ? 'reconnecting' : 'disconnected';
}

/** Who is in the room. */
export interface Members {
  readonly people: Readonly<Record<PlayerId, Readonly<Member>>>;
  readonly ownerId: PlayerId;
}

export interface Audience {
  except?: PlayerId;
  /** Goes ahead of the new state in the frame. */
  early?: boolean;
}

/** A stand-in may undo `play`. Whatever changes stacks or settings, only the host may. */
export type StepKind = 'play' | 'setup';

/** All that rules may know of the world, and all they may do besides changing their own state. */
export interface GameContext extends Members {
  readonly now: number;
  readonly random: Random;
  /** The revision this change will have. It never repeats, so it can name a round or a hand. */
  readonly revision: number;
  notify(notification: Notification, audience?: Audience): void;
  /** A line in the log, which everyone in the room can read. */
  log(fact: Fact): void;
  /** A line in the log that is also shown on every phone. */
  announce(fact: Fact): void;
  /** Keeps a public fact in history, where it costs later actions nothing. */
  record(kind: string, data: unknown): void;
  /** The data of this game's records of one kind that still count, newest first. Read no more than you need. */
  records(kind: string): Iterable<unknown>;
  /** From now on, commands of this scope are refused if they were made looking at an older screen. */
  newMoment(scope: Scope): void;
  /** Makes this change a step that undo can return to, named by its first log line. */
  step(kind: StepKind): void;
  /** Undo no longer reaches the newest record of this kind, or anything before it, so the room can store less. */
  closeUndo(kind: string): void;
}
