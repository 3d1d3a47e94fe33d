import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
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

/** Everyone who is here or has entered, by their drawn seats and then as they came. A knock-out moves no name. */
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
    }))
    .sort((a, b) => orderOf(a) - orderOf(b));
}

function orderOf({ chair }: Entrant): number {
  return chair ? chair.table * POKER_LIMITS.playersWithRealChips + chair.seat : Number.MAX_SAFE_INTEGER;
}

/** The two tables that are furthest apart, once moving a player would make them more even. */
export function unevenTables(entrants: Entrant[]): { shortest: number; longest: number; by: number } | null {
  const tables = entrants.flatMap(({ chair, isIn }) => (chair && isIn ? chair.table : []));
  const sizeOf = (table = 0): number => tables.filter((other) => other === table).length;
  const bySize = [...new Set(tables)].sort((a, b) => sizeOf(a) - sizeOf(b));
  const [shortest = 0, longest = 0] = [bySize[0], bySize.at(-1)];
  const by = sizeOf(longest) - sizeOf(shortest);
  return by > 1 ? { shortest, longest, by } : null;
}
