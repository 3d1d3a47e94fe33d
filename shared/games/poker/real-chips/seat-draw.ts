import type { PlayerId } from '../../../protocol/view.ts';
import { shuffled, type Random } from '../../../random.ts';
import type { Poker } from '../state.ts';

export function stillIn({ seats }: Poker): PlayerId[] {
  return seats.filter(({ stack }) => stack > 0).map(({ id }) => id);
}

/** The fewest tables that seat everyone, no two of them more than one player apart. */
export function drawTables(players: readonly PlayerId[], perTable: number, random: Random): PlayerId[][] {
  const order = shuffled(players, random);
  const length = Math.ceil(order.length / perTable);
  return Array.from({ length }, (_, table) => order.filter((_, index) => index % length === table));
}

/** Whoever enters after the draw joins the shortest table, in the chair of someone who is out if there is one. */
export function seatLatecomers(game: Poker): void {
  const tables = game.tournament?.tables;
  if (!tables) return;
  const playing = new Set(stillIn(game));
  const drawn = new Set(tables.flat());
  const sizeOf = (table: PlayerId[]): number => table.filter((id) => playing.has(id)).length;
  for (const id of [...playing].filter((player) => !drawn.has(player))) {
    const shortest = tables.reduce((least, table) => (sizeOf(table) < sizeOf(least) ? table : least));
    const empty = shortest.findIndex((other) => !playing.has(other));
    shortest[empty < 0 ? shortest.length : empty] = id;
  }
}
