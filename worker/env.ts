import type { RoomObject } from './room-object.ts';

export interface Env {
  ASSETS: Fetcher;
  ROOM: DurableObjectNamespace<RoomObject>;
  NEW_ROOMS: RateLimit;
  WRONG_CODES: RateLimit;
  /** Where other phones reach this server, when that may not be the address in the host's browser. */
  PUBLIC_ORIGIN?: string;
}
