import type { PokerView } from '#shared/games/poker/views/view.ts';
import type { PlayerId, RoomView } from '#shared/protocol/view.ts';

export interface Entrant {
  playerId: PlayerId;
  hasEntered: boolean;
  isIn: boolean;
  isGone: boolean;
  hasAddOn: boolean;
  /** Once they are out. */
  place: number | undefined;
  /** From the seat draw. Both count from 1. */
  chair: { table: number; seat: number } | undefined;
}

/** Everyone who is here or has entered, in the order they came, so that no name moves under a finger. */
export function entrantsOf({ people, ledger, players, tournament }: RoomView<PokerView>): Entrant[] {
  const lines = new Map(ledger.map((line) => [line.playerId, line]));
  const playing = new Set(players.filter(({ stack }) => stack > 0).map(({ id }) => id));
  const places = new Map(tournament?.placings.map(({ playerId, place }) => [playerId, place]));
  const chairs = new Map(
    tournament?.tables?.flatMap((ids, table) =>
      ids.map((id, seat) => [id, { table: table + 1, seat: seat + 1 }] as const),
    ),
  );
  return people
    .filter(({ id, name, gone }) => lines.has(id) || (name && !gone))
    .map(({ id, gone }) => ({
      playerId: id,
      hasEntered: lines.has(id),
      isIn: playing.has(id),
      isGone: gone !== null,
      hasAddOn: lines.get(id)?.hasAddOn ?? false,
      place: places.get(id),
      chair: chairs.get(id),
    }));
}
