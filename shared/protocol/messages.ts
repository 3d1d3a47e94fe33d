import type { PackedPerson } from './packed-people.ts';
import type { Patch } from './patch.ts';
import type { WordedProblem } from './refusal.ts';
import type { ClaimView, GameId, PlayerId, RoomView } from './view.ts';
import type { FactOrText } from '../text/fact.ts';

/** Names an action, so that sending it twice applies it once. */
export interface ActionId {
  stream: string;
  number: number;
}

/** An action, and the row that the room said it was stored in. */
export interface Receipt extends ActionId {
  eventId: string;
}

export type Answer = { success: true; eventId: string } | { success: false; error: WordedProblem };

/** A locked room's refusal says how this device's request for a seat stands. */
export interface LockedOut extends WordedProblem {
  claim?: ClaimView | null;
  /** Why the seat that was named has not been asked for. */
  notAsked?: WordedProblem;
}

/** A fact a game keeps in history rather than in its state, such as a finished hand. */
export interface GameRecord {
  kind: string;
  data: unknown;
}

export interface HistoryEntry {
  eventId: string;
  at: number;
  game: GameId;
  /** Each fact, in English. */
  lines: string[];
  facts: FactOrText[];
  records: GameRecord[];
  undone: boolean;
  undoable: boolean;
}

export interface HistoryPage {
  /** Newest first. A page can be short, or empty, and still have a `next`. */
  entries: HistoryEntry[];
  /** Pass as `before` for the page after this one. */
  next: string | null;
}

export type RoomMessage =
  | {
      type: 'connected';
      payload: { socketId: string; roomId: string; playerId?: PlayerId; now: number; restored?: true };
    }
  | { type: 'room_state'; payload: { room: RoomView; people?: PackedPerson[] } }
  /** `since` is the revision that the patch applies to, unless that is the one before. */
  | { type: 'room_patch'; payload: { revision: number; since?: number; patch: Patch } }
  | { type: 'action_ack'; payload: Answer & Partial<ActionId> & { requestId?: string } }
  | { type: 'error'; payload: WordedProblem & { eventType?: string } }
  | { type: 'history'; payload: HistoryPage & { requestId?: string } };

/** What happened, for programs that want more than the new state. Each game names its own. */
export interface Notification {
  type: string;
  payload: object;
}

export function refusalMessages(
  error: WordedProblem,
  eventType?: string,
  echo: Partial<ActionId> = {},
): RoomMessage[] {
  return [
    { type: 'action_ack', payload: { success: false, error, ...echo } },
    { type: 'error', payload: { ...error, eventType } },
  ];
}
