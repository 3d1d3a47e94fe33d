import { sumOf } from '#shared/games/poker/sums.ts';
import type { PlayerView, PokerView } from '#shared/games/poker/views/view.ts';
import { isolate } from '#shared/text/formats.ts';
import type { PlayerId, RoomView } from '#shared/protocol/view.ts';
import { chipsIn, stakesOf } from '../amounts.ts';

function costInHand(table: PokerView, { id, status, username }: PlayerView): string | null {
  const { handId, pots, players } = table;
  if (handId && status === 'all-in') return `${isolate(username)} is all-in, and stays in this hand.`;
  if (!handId || status !== 'active') return null;
  // A pot that nobody else can win is theirs already.
  const contested = pots.filter(({ eligiblePlayerIds: ids }) => ids.length > 1 && ids.includes(id));
  const atStake = sumOf(contested, ({ amount }) => amount) + sumOf(players, ({ bet }) => bet);
  return `${isolate(username)}’s hand is folded, which gives up the pot of ${chipsIn(atStake, stakesOf(table))}.`;
}

function costInChips(
  { tournament, settings }: PokerView,
  { stack, pendingChips, status }: PlayerView,
): string | null {
  if (tournament?.started) return 'This gives up the tournament.';
  if (tournament) return 'The entry is given back.';
  if (settings.chips === 'real') return stack > 0 ? 'The host still has to count the chips.' : null;
  return stack + pendingChips > 0 || status === 'all-in' ? 'The chips are cashed out.' : null;
}

/** What leaving the table right now does to a player's hand and chips. */
export function costOfLeaving(room: RoomView, seatId: PlayerId): string | null {
  const table = room as RoomView<PokerView>;
  const player = table.players.find(({ id }) => id === seatId);
  if (!player || player.leaving || table.phase === 'ended' || table.tournament?.finished) return null;
  return [costInHand(table, player), costInChips(table, player)].filter(Boolean).join(' ') || null;
}
