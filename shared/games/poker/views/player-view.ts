import type { ConnectionStatus } from '../../../protocol/view.ts';
import { connectionStatus } from '../../../rules/context.ts';
import type { Members } from '../../../rules/context.ts';
import { isLive } from '../hand/betting.ts';
import { hasMissedBlinds, inHand, isGone } from '../lookups.ts';
import { waitsToBeDealtIn } from '../seating/positions.ts';
import type { Action, HandPlayer, Poker, Seat } from '../state.ts';

/** `active` is in the hand, or ready for the next. `waiting` will be dealt in later. `busted` has no chips. */
export type PlayerStatus = 'active' | 'folded' | 'all-in' | 'waiting' | 'sitting-out' | 'busted';

export interface PlayerView extends Omit<Seat, 'playedLastHand' | 'isNew'> {
  username: string;
  /** The chips behind, without `bet`. */
  stack: number;
  /** In front of them on this street, and not yet in `pots`. */
  bet: number;
  status: PlayerStatus;
  /** On this street. A fold or an all-in shows until the hand ends. */
  lastAction: Action | null;
  connectionStatus: ConnectionStatus;
}

function statusOf(game: Poker, seat: Seat, player: HandPlayer | undefined, members: Members): PlayerStatus {
  if (player && !isLive(player)) return 'folded';
  if (player) return player.allIn ? 'all-in' : 'active';
  if (seat.stack === 0) return 'busted';
  if (seat.sittingOut) return 'sitting-out';
  return game.hand || waitsToBeDealtIn(game, seat, members) ? 'waiting' : 'active';
}

export function playerView(game: Poker, seat: Seat, members: Members): PlayerView {
  const person = members.people[seat.id];
  const player = inHand(game, seat.id);
  return {
    id: seat.id,
    username: person?.name ?? '',
    seatNumber: seat.seatNumber,
    stack: (player ?? seat).stack,
    bet: player?.bet ?? 0,
    status: statusOf(game, seat, player, members),
    lastAction: player?.lastAction ?? null,
    connectionStatus: person ? connectionStatus(person) : 'disconnected',
    pendingChips: seat.pendingChips,
    requestedChips: seat.requestedChips,
    sittingOut: seat.sittingOut,
    missedBlinds: hasMissedBlinds(game, seat),
    waitsForBigBlind: seat.waitsForBigBlind,
    leaving: seat.leaving || isGone(seat, members),
    ...(seat.sitsAfter && { sitsAfter: seat.sitsAfter }),
  };
}
