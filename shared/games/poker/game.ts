import { MINUTE_MS } from '../../protocol/limits.ts';
import { diff } from '../../protocol/patch.ts';
import { refuse, Refusal } from '../../protocol/refusal.ts';
import type { Game } from '../../room/game.ts';
import { keepingBooks } from './bookkeeper.ts';
import { commands } from './commands/index.ts';
import { whyClosed } from './entry.ts';
import { freeAbandonedSeats, hasChipsInPlay, leaveTable, seatFreedAt } from './leave.ts';
import { expectNoHand, isGone, lineOf, seatOf } from './lookups.ts';
import { leaveQueue } from './seats.ts';
import { newPoker, type Poker } from './state.ts';
import { seatViewOf, standingOf, viewOf } from './table-view.ts';
import { clockDeadline, pauseClock, refitClock, tickClock } from './timekeeper.ts';
import type { PokerSeatView, PokerView } from './view.ts';

/** What only the host sets. A stand-in must not change it by way of undo. */
function isSameSetUp(one: Poker, other: Poker): boolean {
  const setUp = ({ settings, night, ended, tournament }: Poker): unknown => ({
    settings,
    night,
    ended,
    plan: tournament && [tournament.levels, tournament.rebuyUntilLevel, tournament.payouts],
  });
  return diff(setUp(one), setUp(other)).length === 0;
}

export const poker: Game<Poker, PokerView, PokerSeatView> = {
  name: 'Poker Chips',
  hostOnlyCode: 'OWNER_ONLY',
  standInAfterMs: 2 * MINUTE_MS,
  commands,
  create: newPoker,
  standing: standingOf,
  view: viewOf,
  seatView: seatViewOf,
  scores: (game) => Object.fromEntries(game.ledger.map(({ playerId, net }) => [playerId, net])),

  /** Only `take_seat` buys anyone in, so this only turns away those who would find no seat. */
  join(game, id, willWait) {
    const closed = whyClosed(game);
    if (closed && !willWait && !seatOf(game, id) && !lineOf(game, id)) throw new Refusal(closed);
  },

  leave(draft, id, reason, table) {
    keepingBooks(draft, table, (game) => {
      leaveQueue(game, id);
      const seat = seatOf(game, id);
      if (seat) leaveTable(game, seat, reason, table);
    });
  },

  putAway(game, table) {
    expectNoHand(game);
    if (game.tournament?.results === null) pauseClock(game.tournament, table);
  },

  presence(game, playerId, table) {
    const seat = seatOf(game, playerId);
    if (!seat) return;
    const payload = { playerId, seatNumber: seat.seatNumber };
    if (table.people[playerId]?.awaySince === null) {
      table.notify({ type: 'reconnected', payload });
      return;
    }
    table.notify(
      { type: 'disconnected', payload: { ...payload, hasChipsInPlay: hasChipsInPlay(game, seat) } },
      { except: playerId, early: true },
    );
  },

  deadline: (game, company) =>
    Math.min(clockDeadline(game.tournament), ...game.seats.map((seat) => seatFreedAt(game, seat, company))),

  onDeadline(draft, table) {
    keepingBooks(draft, table, (game) => {
      if (game.tournament && clockDeadline(game.tournament) <= table.now) tickClock(game.tournament, table);
      freeAbandonedSeats(game, table);
    });
  },

  /**
   * A seat comes back exactly as it was even if its player has gone, since the undo may be to pay them.
   * The next deal, or the end of this hand, cashes them out again.
   */
  afterUndo(draft, present, table) {
    keepingBooks(draft, table, (game) => {
      if (table.standInId !== null && !isSameSetUp(game, present)) {
        refuse('OWNER_ONLY', 'Only the host can undo a change of settings or the end of a night.');
      }
      const { tournament } = game;
      if (tournament && tournament.id === present.tournament?.id) {
        tournament.clock = refitClock(present.tournament, tournament.levels, table.now);
      }
      for (const player of game.hand?.players ?? []) player.advance = null;
      game.queue = game.queue.filter((waiting) => !isGone(waiting, table));
    });
  },
};
