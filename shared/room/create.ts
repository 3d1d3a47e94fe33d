import * as z from 'zod/mini';
import { GAME_IDS } from '../games/registry.ts';
import { label, session, typedName } from '../protocol/frames.ts';
import { secureRandom, type Random } from '../random.ts';
import { Change } from './change.ts';
import { deviceOf, fingerprint } from './door.ts';
import { Journal } from './journal.ts';
import { newCode } from './new-code.ts';
import { addPerson, introduce } from './people.ts';
import { gameOf, gameStateOf, newRoomState } from './state.ts';
import type { Store } from './store.ts';

const CODES_TO_TRY = 5;

export const roomRequest = z.object({
  game: z.enum(GAME_IDS),
  session,
  name: z.optional(typedName),
  requestId: z.optional(label),
});

export type RoomRequest = z.infer<typeof roomRequest>;

/** The same for a request and its retries, and for nobody else's. */
export function creationKey(request: RoomRequest): string {
  return fingerprint(JSON.stringify([request.session, request.requestId, request.game]));
}

/** The codes to try, in order. A retry is given the same ones, which is how it finds its room. */
export function codesFor(request: RoomRequest): string[] {
  const key = creationKey(request);
  let draws = 0;
  const repeatable: Random = () =>
    parseInt(fingerprint(`code ${draws++} of ${key}`).slice(0, 8), 16) / 2 ** 32;
  const random = request.requestId === undefined ? secureRandom : repeatable;
  return Array.from({ length: CODES_TO_TRY }, () => newCode(random));
}

/** Stores a new room with its host in it, or refuses and stores nothing. */
export function createRoom(
  store: Store,
  code: string,
  request: RoomRequest,
  now: number,
  random: Random,
): void {
  const state = newRoomState(code, request.game, creationKey(request), now);
  const journal = new Journal(store, { row: 0, at: now, state });
  const device = deviceOf(code, request.session);
  const change = new Change({ journal, now, random, device, devicesHere: () => [] });
  const host = addPerson(change, [device]);
  host.awaySince = now;
  change.state.ownerId = host.id;
  if (request.name !== undefined) {
    introduce(change, host, request.name);
    gameOf(state).join(gameStateOf(change.state), host.id, false, change);
  }
  change.commit();
}
