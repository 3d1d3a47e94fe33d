import type { ClientFrame } from '../protocol/frames.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { ActionId, Answer } from '../protocol/messages.ts';
import type { Problem } from '../protocol/refusal.ts';
import type { Change } from './change.ts';
import { rowsBackFrom } from './history.ts';
import type { Journal } from './journal.ts';
import { personWith } from './people.ts';
import type { Device, RoomState } from './state.ts';

export const SUPERSEDED: Problem = { code: 'SUPERSEDED', message: 'A later tap has replaced that one.' };

/** A request id is a stream of one action. Streams belong to a device, so nobody can use up another's. */
export function actionIdOf(
  { stream, number = 1, requestId }: ClientFrame,
  device: Device,
): ActionId | undefined {
  const name = stream ?? requestId;
  return name === undefined ? undefined : { stream: `${device.slice(0, 8)}:${name}`, number };
}

/** The answer this action was given before, or null if it is new. */
export function earlierAnswer(journal: Journal, { stream, number }: ActionId): Answer | null {
  const last = journal.state.streams[stream];
  if (!last || number > last.number) return null;
  for (const { id, action, refusal } of rowsBackFrom(journal, last.row)) {
    if (action?.stream !== stream || action.number > number) continue;
    if (action.number < number) break;
    return refusal ? { success: false, error: refusal } : { success: true, eventId: String(id) };
  }
  return { success: false, error: SUPERSEDED };
}

/** Notes that an action was answered in this row, and forgets the person's stalest stream if need be. */
export function guarded(state: RoomState, { stream, number }: ActionId, change: Change): RoomState {
  const by = personWith(state, change.occasion.device)?.id ?? '';
  const streams = { ...state.streams, [stream]: { by, number, row: change.row, revision: change.revision } };
  if (stream in state.streams) return { ...state, streams };
  const theirs = Object.entries(streams).filter(([, other]) => other.by === by);
  if (theirs.length <= LIMITS.streamsPerPerson) return { ...state, streams };
  const [name, stalest] = theirs.reduce((a, b) => (b[1].row < a[1].row ? b : a));
  Reflect.deleteProperty(streams, name);
  const forgotten = { ...state.forgotten, [by]: Math.min(stalest.revision, state.revision) };
  return { ...state, streams, forgotten };
}
