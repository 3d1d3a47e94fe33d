import { loadRoomView } from '#shared/client/saved-room.ts';
import { discardRoom, keysUnder, load, outboxPrefix, save } from '#shared/client/saved.ts';
import type { RoomView } from '#shared/protocol/view.ts';
import { stopResuming } from './identity.ts';
import { storage } from './storage.ts';

const ROOMS_KEPT = 20;

interface Visit {
  code: string;
  at: number;
  /** This phone chose to watch rather than join. */
  watching?: boolean;
  keyOffered?: boolean;
  deleted?: boolean;
}

function otherVisits(code?: string): Visit[] {
  return load<Visit[]>(storage, 'recent', [], [{ code: '', at: 0 }]).filter((visit) => visit.code !== code);
}

export function visitTo(code: string): Visit | undefined {
  return otherVisits().find((visit) => visit.code === code);
}

export function amendVisit(code: string, notes: Partial<Visit>): void {
  const visits = otherVisits().map((visit) => (visit.code === code ? { ...visit, ...notes } : visit));
  save(storage, 'recent', visits);
}

export function noteVisit(code: string): void {
  const visits = [{ ...visitTo(code), code, at: Date.now() }, ...otherVisits(code)];
  for (const old of visits.splice(ROOMS_KEPT)) discardRoom(storage, old.code);
  save(storage, 'recent', visits);
}

export function forgetRoom(code: string): void {
  save(storage, 'recent', otherVisits(code));
  discardRoom(storage, code);
  stopResuming(`/game/${code}`);
}

export function roomsWithTaps(): string[] {
  return recentRooms().flatMap(({ room }) =>
    keysUnder(storage, outboxPrefix(room.id)).length > 0 ? room.id : [],
  );
}

/** The rooms this phone has played in, latest first. Of a deleted one, only a night's result is worth listing. */
export function recentRooms(): { room: RoomView; at: number; deleted: boolean }[] {
  return otherVisits().flatMap(({ code, at, deleted = false }) => {
    const room = loadRoomView(storage, code)?.room;
    return room?.you.playerId && (!deleted || room.stage === 'ended') ? { room, at, deleted } : [];
  });
}
