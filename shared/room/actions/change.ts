import { create } from 'mutative';
import type { GameRecord, Notification } from '../../protocol/messages.ts';
import { fact, type Fact } from '../../text/fact.ts';
import { diff } from '../../protocol/patch.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Random } from '../../random.ts';
import type { Games } from '../../rules/game.ts';
import { plainCopy } from '../../rules/plain-copy.ts';
import { recordsBefore, rowsBack } from '../storage/records.ts';
import type { Audience, GameContext, StepKind } from '../../rules/context.ts';
import type { Journal, RowNotes } from '../storage/journal.ts';
import { gameOf, standingOf, type Device, type RoomState, type UndoChain } from '../state.ts';
import type { Guard } from './streams.ts';
import type { Row } from '../storage/store.ts';
import type { Scope } from '../../rules/scopes.ts';

export interface Addressed extends Audience {
  notification: Notification;
}

/** A game as undo or redo has set it, before anything is carried over. */
export interface Rewound {
  game: unknown;
  /** The game's format, if it is an older one. */
  format?: number;
  /** The steps that no longer count, or count again. */
  rows: Row[];
  redo?: Row['redo'];
}

export interface ActionContext {
  journal: Journal;
  now: number;
  random: Random;
  /** Who asked, and every device with a socket open. */
  device: Device;
  devicesHere(): Device[];
}

/** One change to a room in the making: a draft of its state, and all there is to say about it. */
export class Change implements GameContext {
  readonly context: ActionContext;
  readonly state: RoomState;
  readonly revision: number;
  readonly row: number;
  readonly notifications: Addressed[] = [];
  readonly lines: Fact[] = [];
  rewound: Rewound | null = null;
  erasesRoom = false;
  readonly #records: GameRecord[] = [];
  readonly #announced: Fact[] = [];
  readonly #finish: () => RoomState;
  #step: StepKind | null = null;

  constructor(context: ActionContext) {
    this.context = context;
    // Widened, since the library's draft type cannot follow a fact within a fact.
    [this.state, this.#finish] = create<object>(context.journal.state) as [RoomState, () => RoomState];
    this.revision = context.journal.state.revision + 1;
    this.row = context.journal.lastRow + 1;
  }

  get now(): number {
    return this.context.now;
  }

  get random(): Random {
    return this.context.random;
  }

  get games(): Games {
    return this.context.journal.games;
  }

  get people(): RoomState['people'] {
    return this.state.people;
  }

  get ownerId(): PlayerId {
    return this.state.ownerId;
  }

  notify(notification: Notification, audience: Audience = {}): void {
    this.notifications.push({ notification: plainCopy(notification), ...audience });
  }

  log(told: Fact): void {
    this.lines.push(plainCopy(told));
  }

  announce(told: Fact): void {
    this.log(told);
    this.#announced.push(plainCopy(told));
  }

  record(kind: string, data: unknown): void {
    this.#records.push(plainCopy({ kind, data }));
  }

  *records(kind: string): Iterable<unknown> {
    for (const record of recordsBefore(this.context.journal.store, this.state.game, this.row)) {
      if (record.kind === kind) yield record.data;
    }
  }

  newMoment(scope: Scope): void {
    this.state.moments[scope] = this.revision;
  }

  /** Every scoped command made before now is stale. */
  newEpoch(): void {
    this.state.epoch = this.revision;
    this.state.moments = {};
  }

  step(kind: StepKind): void {
    if (this.#step !== 'setup') this.#step = kind;
    this.newMoment('step');
  }

  closeUndo(kind: string): void {
    const { state } = this;
    for (const { id, undone, records } of rowsBack(
      this.context.journal.store,
      this.row - 1,
      state.undoAfterRow + 1,
    )) {
      if (undone || !records?.some((record) => record.kind === kind)) continue;
      state.undoAfterRow = id;
      return;
    }
  }

  /** Stores the change as one row. `guard` adds the duplicate guard to that same row. */
  commit(notes: RowNotes = {}, guard?: (state: RoomState) => Guard): void {
    const { journal } = this.context;
    const before = journal.state;
    // Set on the draft, so that finishing always makes a new object, which is safe to change.
    this.state.revision = this.revision;
    const after = this.#finish();
    Object.assign(after, guard?.(after));
    if (this.#announced.length > 0)
      after.notice = { eventId: String(this.row), text: fact('room.several', this.#announced) };
    const { stage } = standingOf({ state: after, games: this.games });
    const isNewStage = stage !== standingOf(journal).stage;
    if (isNewStage) after.moments = { ...after.moments, stage: this.revision };
    after.played ||= stage === 'playing';

    const undo = this.#linkForUndo(before, after);
    // A game that ends one round and begins the next in one change moves the stage's moment itself.
    const beginsRound = stage === 'playing' && after.moments.stage === this.revision;
    if (undo) after.undo = this.#extend(after.undo, beginsRound);
    if (after.undo && Number(after.undo.step.eventId) <= after.undoAfterRow) after.undo = null;
    if (this.#step) after.redo = null;
    const lines = this.lines.length > 0 ? this.lines : undefined;
    const records = this.#records.length > 0 ? this.#records : undefined;
    journal.commit(
      after,
      this.now,
      { ...notes, lines, records, undo, redo: this.rewound?.redo },
      this.rewound?.rows,
    );
  }

  #extend(chain: UndoChain | null, beginsRound: boolean): UndoChain | null {
    const { row } = this;
    if (!this.#step) return chain && { ...chain, row, setupRow: chain.setupRow ?? chain.row };
    return {
      row,
      step: { eventId: String(row), text: this.lines[0] ?? '' },
      setupRow: this.#step === 'setup' ? row : (chain?.setupRow ?? chain?.row ?? 0),
      roundRow: beginsRound ? row : chain?.roundRow,
    };
  }

  /** Changes between steps are linked too, so that each link meets exactly the state it was made from. */
  #linkForUndo(before: RoomState, after: RoomState): Row['undo'] {
    if (!gameOf(this.context.journal).on.rewind || after.game !== before.game) return undefined;
    const isStep = this.#step !== null;
    if (!isStep && !after.undo) return undefined;
    const patch = diff(after.games[after.game], this.rewound?.game ?? before.games[before.game]);
    const format = this.rewound?.format;
    if (patch.length === 0 && format === undefined) return undefined;
    return { patch, previous: after.undo, isStep, format };
  }
}
