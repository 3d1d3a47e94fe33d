import * as z from 'zod/mini';
import { nothing, playerId, wholeNumber } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import { fact } from '../../../text/fact.ts';
import { lengthMs } from './clock.ts';
import { expectNightOpen } from '../ledger/entry.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectNoHand } from '../lookups.ts';
import { expectUnplayed, newTournament, openLedger } from '../night/open-close.ts';
import { price, setChipValue } from '../night/price.ts';
import { isSameValue } from '../bank/money.ts';
import type { Poker, Tournament, TournamentPlan } from '../state.ts';
import { sum } from '../sums.ts';
import { pauseClock, refitClock, resumeClock, startLevel } from './run-clock.ts';
import { finishTournament } from './tournament.ts';
import { ante, blind, command, thisHand } from '../command.ts';

const minutes = wholeNumber(1, POKER_LIMITS.levelMinutes);
const level = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('blinds'),
    smallBlind: blind,
    bigBlind: blind,
    ante,
    bigBlindAnte: ante,
    minutes,
  }),
  z.object({ kind: z.literal('break'), minutes }),
]);

const share = z.union([
  z.object({ playerId, money: wholeNumber(0, Number.MAX_SAFE_INTEGER) }),
  z.object({ playerId, amount: ante }),
]);

function checkPlan({ levels, payouts }: TournamentPlan): void {
  if (levels[0]?.kind !== 'blinds' || levels.at(-1)?.kind !== 'blinds') {
    refuse('INVALID_CONFIG', fact('poker.scheduleEndsInBreak'));
  }
  if (levels.some((level) => level.kind === 'blinds' && level.bigBlind < level.smallBlind)) {
    refuse('INVALID_CONFIG', fact('poker.bigBlindTooSmall'));
  }
  if (payouts && sum(payouts) !== 100) refuse('INVALID_CONFIG', fact('poker.payoutsMustAddUp'));
}

function expectTournament(game: Poker): Tournament {
  expectNightOpen(game);
  return game.tournament ?? refuse('NO_TOURNAMENT', fact('poker.noTournament'));
}

export const tournamentCommands = {
  owner_set_tournament: command({
    by: 'host',
    payload: z.object({
      startingStack: blind,
      levels: z.array(level).check(z.maxLength(POKER_LIMITS.levels)),
      rebuyUntilLevel: z.optional(wholeNumber(0, POKER_LIMITS.levels)),
      payouts: z.optional(z.nullable(z.array(wholeNumber(1, 100)).check(z.maxLength(POKER_LIMITS.seats)))),
      /** What the starting stack costs. Without it, the chip value stays as it is. */
      entry: z.optional(z.nullable(price)),
    }),
    moment: thisHand,
    run(game, { startingStack, levels, rebuyUntilLevel = 0, payouts = null, entry }, { by }, context) {
      const plan = { startingStack, levels, rebuyUntilLevel, payouts };
      expectNightOpen(game);
      checkPlan(plan);
      const { tournament, settings } = game;
      const value = entry === undefined ? settings.chipValue : entry && { ...entry, chips: startingStack };
      const cashValue = tournament ? tournament.cashValue : settings.chipValue;
      if (tournament?.startingStack === startingStack) {
        context.announce(fact('poker.changedPlan', by));
        Object.assign(tournament, { clock: refitClock(tournament, levels, context.now) }, plan);
        context.newMoment('clock');
        if (!isSameValue(value, settings.chipValue)) expectUnplayed(game);
        setChipValue(game, value, context);
        return;
      }
      expectUnplayed(game);
      context.announce(fact('poker.setUpTournament', by));
      setChipValue(game, value, context);
      openLedger(game, newTournament(plan, cashValue, context), true, context);
    },
  }),

  owner_cancel_tournament: command({
    by: 'host',
    payload: nothing,
    moment: thisHand,
    run(game, _, { by }, context) {
      const { cashValue } = expectTournament(game);
      expectUnplayed(game);
      context.announce(fact('poker.madeCashGame', by));
      setChipValue(game, cashValue, context);
      openLedger(game, null, true, context);
    },
  }),

  owner_clock: command({
    by: 'runner',
    step: null,
    payload: z.object({ action: z.enum(['pause', 'resume', 'next', 'previous']) }),
    moment: () => 'clock',
    run(game, { action }, { by }, context) {
      const tournament = expectTournament(game);
      if (action === 'pause') pauseClock(tournament, context);
      else if (action === 'resume') resumeClock(tournament, context);
      else {
        const index = tournament.clock.index + (action === 'next' ? 1 : -1);
        if (!tournament.levels[index])
          refuse('NO_SUCH_LEVEL', fact(action === 'next' ? 'poker.noNextLevel' : 'poker.noPreviousLevel'));
        startLevel(tournament, index, lengthMs(tournament.levels, index), context);
      }
      context.log(fact('poker.setClock', by));
    },
  }),

  owner_finish_tournament: command({
    by: 'host',
    payload: z.object({
      shares: z.optional(z.array(share).check(z.maxLength(POKER_LIMITS.playersWithRealChips))),
    }),
    // A chop is agreed on the stacks and the prize pool as they stand.
    moment: () => 'step',
    run(game, { shares }, _, context) {
      const tournament = expectTournament(game);
      expectNoHand(game);
      if (!tournament.started) refuse('NOT_STARTED', fact('poker.notStarted'));
      context.announce(shares ? fact('poker.agreedChop') : fact('poker.tournamentFinished'));
      finishTournament(game, tournament, context, shares);
    },
  }),
};
