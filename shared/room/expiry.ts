import { DAY_MS, LIMITS } from '../protocol/limits.ts';
import type { Journal } from './storage/journal.ts';
import { rowsBack } from './storage/records.ts';
import type { IdleStage } from './storage/store.ts';

const HALF_A_DAY_MS = DAY_MS / 2;
const WEEK_MS = 7 * DAY_MS;

/**
 * An idle room goes in stages, each stored as a row and timed from the one before, and any other row starts it
 * again. A clock that jumps moves it on by one stage however far it jumps. Only the short stages end in a loss,
 * so an earlier reading must have found the time nearly up.
 */
const STAGE_LASTS_MS: Record<IdleStage, number> = {
  unplayed: LIMITS.unplayedRoomMs - HALF_A_DAY_MS,
  played: WEEK_MS - DAY_MS,
  archiving: HALF_A_DAY_MS,
  archived: LIMITS.idleRoomMs - 2 * WEEK_MS,
  expiring: WEEK_MS,
};

/** A buy-in counts, since money can be owed with no hand dealt. So does any tap, as in a party set up days ahead. */
function wasPlayed({ state, store, lastRow }: Journal): boolean {
  if (state.played) return true;
  for (const { records, action } of rowsBack(store, lastRow)) if (records ?? action) return true;
  return false;
}

/** Any of the room's games may ask, not only the one that it was left on. */
function isKeptLonger({ state, games }: Journal): boolean {
  return Object.entries(state.games).some(([id, game]) => games[id]?.isKeptLonger?.(game));
}

export function nextIdleStageAt(journal: Journal): number {
  const { lastActiveAt, idleStage } = journal;
  if (!idleStage) return lastActiveAt + HALF_A_DAY_MS;
  const isLonger = idleStage === 'archived' && isKeptLonger(journal);
  return (
    lastActiveAt + STAGE_LASTS_MS[idleStage] + (isLonger ? LIMITS.longIdleRoomMs - LIMITS.idleRoomMs : 0)
  );
}

/** Stores the stage that is due, and says whether the room's time is up. */
export function advanceIdleStage(journal: Journal, now: number, isInUse: boolean): boolean {
  const { state, idleStage, lastRow, lastActiveAt } = journal;
  const enter = (idle?: IdleStage, next = state): false => {
    journal.commit(next, now, { idle });
    return false;
  };
  if (isInUse) return enter();
  switch (idleStage) {
    case undefined:
      return enter(wasPlayed(journal) ? 'played' : 'unplayed');
    case 'played':
      return enter('archiving');
    case 'archiving':
      return enter('archived', { ...state, undo: null, redo: null, undoAfterRow: lastRow + 1 });
    case 'archived':
      return enter('expiring');
    default:
      // This fails if another writer has gone on playing, so that their rows are not erased.
      journal.commit(state, lastActiveAt, { idle: idleStage });
      return true;
  }
}
