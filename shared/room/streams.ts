import type { ClientFrame } from '../protocol/frames.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { ActionId, Answer } from '../protocol/messages.ts';
import { rowsBackFrom } from './history.ts';
import type { Journal } from './journal.ts';
import { personWith } from './people.ts';
import type { Device, RoomState } from './state.ts';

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
  return { success: false, error: { code: 'SUPERSEDED', message: 'A later tap has replaced that one.' } };
}

/** Notes that an action was answered in this row, and forgets the person's stalest stream if need be. */
export function guarded(state: RoomState, action: ActionId, device: Device, row: number): RoomState {
  const by = personWith(state, device)?.id ?? '';
  let streams = state.streams;
  if (!(action.stream in streams)) {
    const [stalest, ...newer] = Object.values(streams)
      .filter((stream) => stream.by === by)
      .sort((a, b) => a.row - b.row);
    if (newer.length + 1 >= LIMITS.streamsPerPerson) {
      streams = Object.fromEntries(Object.entries(streams).filter(([, stream]) => stream !== stalest));
    }
  }
  return { ...state, streams: { ...streams, [action.stream]: { by, number: action.number, row } } };
}
