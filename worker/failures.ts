import { QUOTA_SPENT, type Problem } from '#shared/protocol/refusal.ts';
import { fact } from '#shared/text/fact.ts';

const DISK_FULL: Problem = {
  code: 'DISK_FULL',
  reason: fact('room.diskFull'),
};

/** The runtime's errors have no codes, only these words. */
const KNOWN_CAUSES: [RegExp, Problem][] = [
  [/Exceeded allowed .* free tier/i, QUOTA_SPENT],
  [/SQLITE_FULL/, DISK_FULL],
];

/** Says which room's object failed. The id is its file's name, and does not give the code away. */
export class RoomError extends Error {
  readonly room: string;

  constructor(id: DurableObjectId, cause: unknown) {
    super('A room failed', { cause });
    this.room = id.toString();
  }
}

/** What to tell a player, if the failure has a known cause outside the program. */
export function problemFor(error: unknown): Problem | undefined {
  if (!(error instanceof Error)) return undefined;
  return KNOWN_CAUSES.find(([words]) => words.test(error.message))?.[1] ?? problemFor(error.cause);
}

/** One structured line. Frames and sessions are never passed here. */
export function report(event: string, failure: unknown): void {
  const [room, error] = failure instanceof RoomError ? [failure.room, failure.cause] : [undefined, failure];
  const { name, message, stack, cause } = error instanceof Error ? error : new Error(String(error));
  const because = cause instanceof Error ? cause.message : undefined;
  const line = { level: 'error', event, room, name, message, cause: because };
  console.error(JSON.stringify(problemFor(error) ? line : { ...line, stack }));
}
