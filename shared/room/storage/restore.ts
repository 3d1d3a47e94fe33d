import type { JoinRoom } from '../../protocol/frames.ts';
import type { Journal } from './journal.ts';

/**
 * Whether this phone has seen history that the room no longer has, as after a restore from a backup. Such a room
 * uses its revisions and row ids again, but it cannot have put the same action in the same row.
 */
export function hasLostHistory(journal: Journal, { lastRevision = 0, lastReceipt }: JoinRoom): boolean {
  if (lastRevision > journal.state.revision) return true;
  if (!lastReceipt) return false;
  const action = journal.row(Number(lastReceipt.eventId))?.action;
  return action?.number !== lastReceipt.number || !action.stream.endsWith(`:${lastReceipt.stream}`);
}
