import { Refusal } from '../../protocol/refusal.ts';
import type { Game } from '../../rules/game.ts';
import { commands } from './commands.ts';
import { balanced } from './ledger/balance.ts';
import { whyClosed, whyNoEntry } from './ledger/entry.ts';
import { freeAbandonedSeats, hasChipsInPlay, leaveTable, seatFreedAt } from './seating/leave.ts';
import { expectNoHand, isGone, isNightOver, lineOf, seatOf } from './lookups.ts';
import { withNight } from './bank/totals.ts';
import { fromFormat1 } from './migrate.ts';
import { keepPayments } from './night/earlier.ts';
import { tonightOf } from './night/tonight.ts';
import { takeSeat } from './seating/commands.ts';
import { keepSittingOut } from './seating/rewind.ts';
import { leaveQueue } from './seating/seats.ts';
import { newPoker, type Poker } from './state.ts';
import { seatViewOf, standingOf, viewOf } from './views/table-view.ts';
import { clockAfterRewind, clockDeadline, pauseClock, tickClock } from './tournament/run-clock.ts';
import type { PokerSeatView, PokerView } from './views/view.ts';
import { fact } from '../../text/fact.ts';
import { words } from './words.ts';
import { words as realChipsWords } from './real-chips/words.ts';

declare module '../../rules/scopes.ts' {
  interface Scopes {
    hand: true;
    street: true;
    turn: true;
    clock: true;
    settlement: true;
    correction: true;
    'house-games': true;
    draw: true;
    debts: true;
    season: true;
  }
  interface ScopeFamilies {
    ledger: true;
    sitting: true;
    paid: true;
  }
}

export const poker: Game<Poker, PokerView, PokerSeatView> = {
  name: fact('poker.name'),
  words: [words, realChipsWords],
  dialect: { errorCodes: { NOT_HOST: 'OWNER_ONLY' } },
  migrations: [fromFormat1],
  commands,
  create: newPoker,
  standing: standingOf,
  view: viewOf,
  seatView: seatViewOf,
  scores: (game) => withNight(game.totals, tonightOf(game)).chips,
  winnings: (game) => withNight(game.totals, tonightOf(game)).winnings,
  isKeptLonger: (game) => game.earlier.length > 0 || isNightOver(game),

  deadline: (game, members) =>
    Math.min(clockDeadline(game.tournament), ...game.seats.map((seat) => seatFreedAt(game, seat, members))),

  on: {
    join(game, { id, willWait, acceptsStakes }, context) {
      if (seatOf(game, id)) return;
      const hasPlayed = lineOf(game, id) !== undefined;
      const closed = whyClosed(game);
      if (closed && !willWait && !hasPlayed) throw new Refusal(closed);
      if (!acceptsStakes || whyNoEntry(game, hasPlayed)) return;
      balanced(game, context, (context) => {
        context.step('setup');
        takeSeat(game, { id, wait: true, isApproved: id === context.ownerId }, context);
      });
    },

    leave(game, id, reason, context) {
      balanced(game, context, (context) => {
        leaveQueue(game, id);
        const seat = seatOf(game, id);
        if (seat) leaveTable(game, seat, reason, context);
      });
    },

    suspend(game, context) {
      expectNoHand(game);
      if (game.tournament?.results === null) pauseClock(game.tournament, context);
    },

    presence(game, playerId, context) {
      const seat = seatOf(game, playerId);
      if (!seat) return;
      const payload = { playerId, seatNumber: seat.seatNumber };
      if (context.people[playerId]?.awaySince === null) {
        context.notify({ type: 'reconnected', payload });
        return;
      }
      context.notify(
        { type: 'disconnected', payload: { ...payload, hasChipsInPlay: hasChipsInPlay(game, seat) } },
        { except: playerId, early: true },
      );
    },

    deadline(game, context) {
      balanced(game, context, (context) => {
        if (game.tournament && clockDeadline(game.tournament) <= context.now)
          tickClock(game.tournament, context);
        freeAbandonedSeats(game, context);
      });
    },

    /**
     * A seat comes back exactly as it was even if its player has gone, since the undo may be to pay them.
     * The next deal, or the end of this hand, cashes them out again.
     */
    rewind(game, present, context) {
      balanced(game, context, (context) => {
        const { tournament } = game;
        if (tournament && tournament.id === present.tournament?.id) {
          tournament.clock = clockAfterRewind(tournament, present.tournament, context.now);
        }
        keepSittingOut(game, present);
        // Taking back a bet does not take back the next dealer's pick.
        if (game.hand && game.hand.id === present.hand?.id) game.picked = present.picked;
        keepPayments(game, present, context);
        game.club = { ...present.club, seasons: game.club.seasons };
        for (const player of game.hand?.players ?? []) player.advance = null;
        game.queue = game.queue.filter((waiting) => !isGone(waiting, context));
      });
    },
  },
};
