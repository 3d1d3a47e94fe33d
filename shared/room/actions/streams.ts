import type { ClientFrame } from '../../protocol/frames.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { ActionId, Answer } from '../../protocol/messages.ts';
import type { Problem } from '../../protocol/refusal.ts';
import { fact } from '../../text/fact.ts';
import { worded } from '../views/english.ts';
import type { Journal } from '../storage/journal.ts';
import { personWith } from '../people/people.ts';
import { groupOf, type Device, type RoomState, type Stream } from '../state.ts';
import type { Row } from '../storage/store.ts';

/** Twice what a phone can have sent without hearing an answer. */
const ANSWERS_LOOKED_BACK = 2 * LIMITS.framesInBurst;

/** Bounds the snapshot, whatever a crowd does. */
const STREAMS_PER_GROUP = 8 * LIMITS.streamsPerPerson;

export const SUPERSEDED: Problem = { code: 'SUPERSEDED', reason: fact('room.superseded') };

/** The parts of the state that change when an action is answered. */
export type Guard = Partial<Pick<RoomState, 'streams' | 'forgotten'>>;

type StoredAction = NonNullable<Row['action']>;

function lastIn(state: RoomState, stream: string): Stream | undefined {
  return state.streams[groupOf(stream)]?.[stream];
}

/** A request id is a stream of one action. Streams belong to a device, so nobody can use up another's. */
export function actionOf(state: RoomState, frame: ClientFrame, device: Device): StoredAction | undefined {
  const name = frame.stream ?? frame.requestId;
  if (name === undefined) return undefined;
  const stream = `${device.slice(0, 8)}:${name}`;
  return { stream, number: frame.number ?? 1, previous: lastIn(state, stream)?.row };
}

/** The answer this action was given before, or null if it is new. */
export function earlierAnswer(journal: Journal, { stream, number }: ActionId): Answer | null {
  const last = lastIn(journal.state, stream);
  if (!last || number > last.number) return null;
  let row = last.number - number < ANSWERS_LOOKED_BACK ? journal.row(last.row) : undefined;
  while (row?.action && row.action.number > number) row = journal.row(row.action.previous ?? 0);
  if (row?.action?.number !== number) return { success: false, error: worded(SUPERSEDED) };
  return row.refusal
    ? { success: false, error: worded(row.refusal, journal) }
    : { success: true, eventId: String(row.id) };
}

/** Notes that an action was answered in this row, and forgets the stalest stream if need be. */
export function guarded(
  state: RoomState,
  { stream, number }: ActionId,
  device: Device,
  at: Pick<Stream, 'row' | 'revision'>,
): Guard {
  const by = personWith(state, device)?.id ?? '';
  const key = groupOf(stream);
  const group = { ...state.streams[key], [stream]: { by, number, row: at.row, revision: at.revision } };
  const streams = { ...state.streams, [key]: group };
  if (lastIn(state, stream)) return { streams };
  const all = Object.entries(group);
  const theirs = all.filter(([, other]) => other.by === by);
  const hasTooMany = theirs.length > LIMITS.streamsPerPerson;
  if (!hasTooMany && all.length <= STREAMS_PER_GROUP) return { streams };
  const [name, stalest] = (hasTooMany ? theirs : all).reduce((a, b) => (b[1].row < a[1].row ? b : a));
  Reflect.deleteProperty(group, name);
  const before = Math.max(state.forgotten[stalest.by] ?? 0, Math.min(stalest.revision, at.revision - 1));
  return { streams, forgotten: { ...state.forgotten, [stalest.by]: before } };
}
