import { LIMITS } from '../../protocol/limits.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Actor } from '../../rules/command.ts';
import { undoFloor } from '../people/permissions.ts';
import { gameOf, gameStateOf, standingOf, type UndoChain } from '../state.ts';
import { isUndoable } from '../storage/history.ts';
import type { Journal } from '../storage/journal.ts';
import { formatOf, migrateGame } from '../storage/migrate.ts';
import type { Row } from '../storage/store.ts';
import { fact } from '../../text/fact.ts';
import type { Change, Rewound } from './change.ts';

function linkedRow(journal: Journal, id: number): Row & Required<Pick<Row, 'undo'>> {
  const row = journal.row(id);
  if (!row?.undo) throw new Error(`The undo chain is broken at row ${id}`);
  return { ...row, undo: row.undo };
}

function expectUndoable(journal: Journal, target: Row, by: PlayerId): void {
  const { ownerId, undoAfterRow } = journal.state;
  if (!isUndoable(target, undoAfterRow + 1)) refuse('NOT_UNDOABLE', fact('room.notUndoable'));
  if (target.id < undoFloor(journal, ownerId)) {
    refuse('NOT_UNDOABLE', fact('room.undoTooFar', LIMITS.undoEvents));
  }
  if (target.id < undoFloor(journal, by)) {
    refuse('NOT_HOST', fact('room.undoIsForHost'));
  }
}

/** Sets the game to another time. The room around it stays as it is. */
function rewind(change: Change, rewound: Rewound, chain: UndoChain | null, row: number): void {
  const { state, context } = change;
  const { game, format } = rewound;
  const past = format ? migrateGame(context.journal, { id: state.game, format, state: game, row }) : game;
  change.rewound = rewound;
  change.newEpoch();
  state.undo = chain;
  // Copies, because a value put into a draft is changed in place, and these share parts with the live state.
  state.games[state.game] = structuredClone(past);
  gameOf(change).on.rewind?.(gameStateOf(change), structuredClone(gameStateOf(context.journal)), change);
  const removed = standingOf(change).seated.filter((id) => state.people[id]?.gone === 'removed');
  for (const id of removed) change.announce(fact('room.stillRemoved', id));
}

/** Returns the game to just before an event, or before the last step. */
export function undo(change: Change, eventId: string | undefined, by: PlayerId): void {
  const { journal } = change.context;
  const present = journal.state;
  const targetId = eventId ?? present.undo?.step.eventId;
  if (targetId === undefined) refuse('NOTHING_TO_UNDO', fact('room.nothingToUndo'));
  const target = journal.row(Number(targetId)) ?? refuse('EVENT_NOT_FOUND', fact('room.eventNotFound'));
  expectUndoable(journal, target, by);

  const rewound: Rewound = { game: gameStateOf(journal), rows: [] };
  let chain = present.undo;
  while (chain && chain.row >= target.id) {
    const row = linkedRow(journal, chain.row);
    rewound.game = applyPatch(rewound.game, row.undo.patch);
    rewound.format = row.undo.format ?? rewound.format;
    if (row.undo.isStep) rewound.rows.push({ ...row, undone: true });
    chain = row.undo.previous;
  }
  rewound.redo = {
    game: gameStateOf(journal),
    format: formatOf(journal.games, present.game),
    chain: present.undo,
    steps: rewound.rows.map(({ id }) => id),
    previous: present.redo,
  };

  const count = rewound.rows.length;
  const what = target.lines?.[0] ?? '';
  change.announce(count === 1 ? fact('room.undid', by, what) : fact('room.undidSteps', by, count, what));
  change.state.redo = { by, undo: { eventId: String(change.row), text: what } };
  rewind(change, rewound, chain, target.id);
}

/** Takes back the last undo. */
export function redo(change: Change, actor: Actor): void {
  const { journal } = change.context;
  const last = journal.state.redo ?? refuse('NOTHING_TO_REDO', fact('room.nothingToRedo'));
  if (last.by !== actor.by) actor.mustBe('host');
  const row = Number(last.undo.eventId);
  const saved = journal.row(row)?.redo ?? refuse('NOTHING_TO_REDO', fact('room.nothingToRedo'));
  const rows = saved.steps.map((id) => ({ ...linkedRow(journal, id), undone: undefined }));
  const format = saved.format < formatOf(journal.games, journal.state.game) ? saved.format : undefined;
  change.announce(fact('room.redid', actor.by));
  change.state.redo = saved.previous;
  rewind(change, { game: saved.game, format, rows }, saved.chain, row);
}
