import type { GameId, PlayerId, RoomView, Stage } from '#shared/protocol/view.ts';

/** Which of a device's seats it shows. */
export interface SeatOnScreen {
  id: PlayerId | null;
  /**
   * Why someone else may be holding the device, until this seat's player says that they have it: it is
   * being `passed` round, or the seat that it was showing is `lost` to it.
   */
  cover: 'passed' | 'lost' | null;
  /** Where the room stood, to tell when it has moved on. */
  at: { game: GameId; stage: Stage; turn: PlayerId | null };
}

/** Which of this device's seats the game is waiting for. */
export function seatOnTurn({ stage, waitingOn, you }: RoomView): PlayerId | null {
  return (stage === 'playing' && waitingOn.find((id) => id in you.seats)) || null;
}

export function pickSeat(shown: SeatOnScreen, id: PlayerId): SeatOnScreen {
  return id === shown.id ? shown : { ...shown, id, cover: 'passed' };
}

/** A device with several seats follows the turn, and can pick another until the turn moves. */
export function followRoom(was: SeatOnScreen | null, room: RoomView): SeatOnScreen {
  const { seats, playerId } = room.you;
  const at = { game: room.game, stage: room.stage, turn: seatOnTurn(room) };
  const wanted = was?.at.turn === at.turn ? was.id : at.turn;
  const id = [wanted, playerId].find((seat) => seat !== null && seat in seats) ?? null;

  const isSameGame = was?.at.game === at.game;
  const isNewScreen = !isSameGame || was.id !== id || was.at.stage !== at.stage;
  if (was?.id && !(was.id in seats) && id !== null) return { id, cover: 'lost', at };
  const cover = isSameGame ? was.cover : null;
  return { id, cover: cover ?? (isNewScreen && Object.keys(seats).length > 1 ? 'passed' : null), at };
}
