import * as z from 'zod/mini';
import { nothing, playerId, wholeNumber } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import { fact } from '../../../text/fact.ts';
import { command, thatLine, thisHand } from '../command.ts';
import { areRebuysOpen, expectNightOpen } from '../ledger/entry.ts';
import { enterBuyIn, ledgerScope, openLine } from '../ledger/ledger.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectSeat } from '../lookups.ts';
import { tidyTable } from '../seating/seats.ts';
import type { Poker, Seat, Tournament } from '../state.ts';
import { resumeClock } from '../tournament/run-clock.ts';
import { worthOf } from './count.ts';
import { drawTables, stillIn } from './seat-draw.ts';
import { expectRealChips } from './table.ts';

function expectRealTournament(game: Poker): Tournament {
  expectRealChips(game);
  expectNightOpen(game);
  return game.tournament ?? refuse('NO_TOURNAMENT', fact('poker.noTournament'));
}

function expectPlaying(game: Poker, id: PlayerId): Seat {
  if (!expectRealTournament(game).started) refuse('NOT_STARTED', fact('realChips.notStarted'));
  const seat = expectSeat(game, id);
  return seat.stack > 0 ? seat : refuse('ALREADY_OUT', fact('realChips.alreadyOut', id));
}

function expectField(game: Poker): PlayerId[] {
  const players = stillIn(game);
  if (players.length >= POKER_LIMITS.fewestPlayers) return players;
  return refuse('NOT_ENOUGH_PLAYERS', fact('realChips.needsTwo'));
}

export const realTournamentCommands = {
  owner_start_tournament: command({
    by: 'runner',
    step: 'play',
    payload: nothing,
    moment: thisHand,
    run(game, _, { by }, context) {
      const tournament = expectRealTournament(game);
      if (tournament.started) refuse('TOURNAMENT_RUNNING', fact('realChips.alreadyStarted'));
      const { length } = expectField(game);
      context.closeUndo('night');
      context.announce(fact('realChips.started', by, length));
      tournament.started = true;
      resumeClock(tournament, context);
      context.newMoment('hand');
    },
  }),

  owner_knock_out: command({
    by: 'runner',
    step: 'play',
    payload: z.object({ playerId }),
    moment: thatLine,
    run(game, { playerId: id }, { by }, context) {
      const seat = expectPlaying(game, id);
      if (stillIn(game).length === 1) refuse('LAST_PLAYER', fact('realChips.lastPlayer', id));
      context.log(fact('realChips.knockedOut', by, id));
      seat.stack = 0;
      context.newMoment(ledgerScope(id));
      tidyTable(game, context);
    },
  }),

  /** Once each, for someone who is still in: another starting stack at the price of an entry. */
  owner_add_on: command({
    by: 'host',
    payload: z.object({ playerId }),
    moment: thatLine,
    run(game, { playerId: id }, _, context) {
      const seat = expectPlaying(game, id);
      const tournament = expectRealTournament(game);
      const line = openLine(game, id);
      if (!areRebuysOpen(tournament)) refuse('REBUYS_CLOSED', fact('realChips.addOnsClosed'));
      if (line.hasAddOn) refuse('ADD_ON_TAKEN', fact('realChips.addOnTaken', id));
      context.announce(fact('realChips.addOn', id, worthOf(game, tournament.startingStack)));
      enterBuyIn(game, seat, tournament.startingStack, context);
      line.hasAddOn = true;
    },
  }),

  owner_draw_seats: command({
    by: 'runner',
    step: 'play',
    payload: z.object({ perTable: z.optional(wholeNumber(POKER_LIMITS.fewestPlayers, POKER_LIMITS.seats)) }),
    moment: () => 'draw',
    run(game, { perTable = POKER_LIMITS.seats }, { by }, context) {
      const tournament = expectRealTournament(game);
      tournament.tables = drawTables(expectField(game), perTable, context.random);
      context.announce(fact('realChips.drewSeats', by, tournament.tables.length));
      context.newMoment('draw');
    },
  }),
};
