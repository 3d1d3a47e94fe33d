import type { GameRecord } from '../../protocol/messages.ts';
import type { Patch } from '../../protocol/patch.ts';
import type { Problem, WordedProblem } from '../../protocol/refusal.ts';
import type { GameId } from '../../protocol/view.ts';
import type { LastUndo, RoomState, UndoChain } from '../state.ts';
import type { FactOrText } from '../../text/fact.ts';

/** Takes the game's state back to before a row. */
export interface UndoLink {
  patch: Patch;
  previous: UndoChain | null;
  isStep: boolean;
  /** The patch gives a state in this older format of the game. */
  format?: number;
}

/** How far an idle room has gone towards being erased. */
export type IdleStage = 'unplayed' | 'played' | 'archiving' | 'archived' | 'expiring';

/** One outcome. It holds what changed rather than the command, so a later rule fix cannot alter it. */
export interface Row {
  id: number;
  at: number;
  game: GameId;
  patch: Patch;
  /** `previous` is the row of the action before it in the same stream. */
  action?: { stream: string; number: number; previous?: number };
  refusal?: Problem | WordedProblem;
  lines?: FactOrText[];
  records?: GameRecord[];
  undo?: UndoLink;
  undone?: true;
  /** In an undo's row: all that it takes to put things back. */
  redo?: {
    game: unknown;
    format: number;
    chain: UndoChain | null;
    steps: number[];
    previous: LastUndo | null;
  };
  idle?: IdleStage;
}

export interface Snapshot {
  row: number;
  at: number;
  state: RoomState;
  /** Undo reaches only rows after this one, so a store may empty the patches of the others. */
  undoAfter?: number;
}

/** Where a room is kept. Every method is synchronous. */
export interface Store {
  snapshot(): Snapshot | null;
  /** The rows with ids from `first` to `last` inclusive, oldest first. */
  rows(first: number, last: number): Row[];
  /**
   * Adds the last of these rows, rewrites the others, and replaces the snapshot if given: all of it, or none and
   * throws. It throws unless the added row follows the last one stored, so a second writer replaces nothing.
   */
  write(rows: Row[], snapshot: Snapshot | null): void;
  erase(): void;
}
