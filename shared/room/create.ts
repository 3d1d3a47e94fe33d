import * as z from 'zod/mini';
import { label, session, typedName } from '../protocol/frames.ts';
import { secureRandom, type Random } from '../random.ts';
import { Change } from './actions/change.ts';
import { deviceOf, fingerprint } from './people/admission.ts';
import { Journal } from './storage/journal.ts';
import { newCode, randomFrom } from './new-code.ts';
import { addPerson, bringIn, introduce } from './people/membership.ts';
import { STORED_FORMAT } from './migrations.ts';
import { expectGame } from './actions/commands.ts';
import { gameOf, gameStateOf, turnTo, type RoomState } from './state.ts';
import type { Games } from '../rules/game.ts';
import type { Store } from './storage/store.ts';

const CODES_TO_TRY = 5;

export const roomRequest = z.object({
  game: label,
  session,
  name: z.optional(typedName),
  requestId: z.optional(label),
  language: z.optional(label),
});

export type RoomRequest = z.infer<typeof roomRequest>;

/** The same for a request and its retries, and for nobody else's. */
export function creationKey(request: RoomRequest): string {
  return fingerprint(JSON.stringify([request.session, request.requestId, request.game]));
}

/** The codes to try, in order. A retry is given the same ones, which is how it finds its room. */
export function codesFor(request: RoomRequest): string[] {
  const random = request.requestId === undefined ? secureRandom : randomFrom(creationKey(request));
  return Array.from({ length: CODES_TO_TRY }, () => newCode(random));
}

export function emptyState(code: string, createdBy: string, now: number): RoomState {
  return {
    format: STORED_FORMAT,
    code,
    createdBy,
    createdAt: now,
    revision: now,
    played: false,
    ownerId: '',
    hostKey: null,
    standInId: null,
    standInFromRow: 0,
    people: {},
    lock: null,
    claims: [],
    game: '',
    games: {},
    formats: {},
    undoAfterRow: 0,
    epoch: now,
    moments: {},
    streams: {},
    forgotten: {},
    undo: null,
    redo: null,
    notice: null,
  };
}

/** Stores a new room with its host and any `phoneless` players in it, or refuses and stores nothing. */
export function createRoom(
  store: Store,
  games: Games,
  code: string,
  request: RoomRequest & { phoneless?: string[] },
  now: number,
  random: Random,
): void {
  const state = emptyState(code, creationKey(request), now);
  if (request.language !== undefined) state.language = request.language;
  turnTo({ state, games }, expectGame(games, request.game));
  const journal = new Journal(store, games, { row: 0, at: now, state });
  const device = deviceOf(code, request.session);
  const change = new Change({ journal, now, random, device, devicesHere: () => [] });
  const host = addPerson(change);
  host.awaySince = now;
  host.isRegular = true;
  change.state.ownerId = host.id;
  if (request.name !== undefined) {
    introduce(change, host, request.name);
    const arrival = { id: host.id, willWait: false, acceptsStakes: false };
    gameOf(change).on.join(gameStateOf(change), arrival, change);
  }
  for (const name of request.phoneless ?? []) bringIn(change, addPerson(change, host.id), name);
  change.commit();
}
