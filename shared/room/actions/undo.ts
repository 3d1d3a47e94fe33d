import { applyPatch } from '../../protocol/patch.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Change } from './change.ts';
import { migrateGame } from '../storage/migrate.ts';
import { isUndoable } from '../storage/history.ts';
import { gameOf, gameStateOf } from '../state.ts';
import type { Row } from '../storage/store.ts';

/** Returns the game to just before an event, or before the last step. The room around it stays as it is. */
export function undo(change: Change, eventId: string | undefined, by: PlayerId): void {
  const { journal } = change.context;
  const targetId = eventId ?? journal.state.undo?.step.eventId;
  if (targetId === undefined) refuse('NOTHING_TO_UNDO', 'There is nothing to undo.');
  const target = journal.row(Number(targetId)) ?? refuse('EVENT_NOT_FOUND', 'That is not in the log.');
  if (!isUndoable(journal.state, target)) refuse('NOT_UNDOABLE', 'That cannot be undone.');

  const present = gameStateOf(journal);
  let past = present;
  let chain = journal.state.undo;
  let format: number | undefined;
  const steps: Row[] = [];
  while (chain && chain.row >= target.id) {
    const row = journal.row(chain.row);
    if (!row?.undo) throw new Error(`The undo chain is broken at row ${chain.row}`);
    past = applyPatch(past, row.undo.patch);
    format = row.undo.format ?? format;
    if (row.undo.isStep) steps.push({ ...row, undone: true });
    chain = row.undo.previous;
  }

  const { state } = change;
  if (by !== state.ownerId && steps.some((step) => !step.undo?.isPlay)) {
    refuse('NOT_HOST', 'Only the host can undo a change of stacks or settings.');
  }
  const what = steps.length === 1 ? '' : ` ${steps.length} steps, back to before`;
  change.announce(`${change.nameOf(by)} undid${what}: ${target.lines?.[0] ?? ''}`);
  change.rewound = { game: past, format, rows: steps };
  change.newEpoch();
  state.undo = chain;
  // Copies, because a value put into a draft is changed in place, and these share parts with the live state.
  state.games[state.game] = structuredClone(
    format === undefined
      ? past
      : migrateGame(journal, { id: state.game, format, state: past, row: target.id }),
  );
  gameOf(change).on.rewind?.(gameStateOf(change), structuredClone(present), change);
}
