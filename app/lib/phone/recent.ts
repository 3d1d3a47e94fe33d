import { loadRoomView } from '#shared/client/saved-room.ts';
import { discardRoom, keysUnder, load, outboxPrefix, save } from '#shared/client/saved.ts';
import type { RoomView } from '#shared/protocol/view.ts';
import { stopResuming } from './identity.ts';
import { storage } from './storage.ts';

const ROOMS_KEPT = 20;

interface Visit {
  code: string;
  at: number;
}

function otherVisits(code?: string): Visit[] {
  return load<Visit[]>(storage, 'recent', [], [{ code: '', at: 0 }]).filter((visit) => visit.code !== code);
}

export function noteVisit(code: string): void {
  const visits = [{ code, at: Date.now() }, ...otherVisits(code)];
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

/** The rooms this phone has played in, latest first. */
export function recentRooms(): { room: RoomView; at: number }[] {
  return otherVisits().flatMap(({ code, at }) => {
    const room = loadRoomView(storage, code)?.room;
    return room?.you.playerId ? { room, at } : [];
  });
}
