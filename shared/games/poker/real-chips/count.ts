import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import { amountFact, toMoney } from '../bank/money.ts';
import { expectNightOpen } from '../ledger/entry.ts';
import { enterCashOut } from '../ledger/ledger.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectChips } from '../lookups.ts';
import { tidyTable } from '../seating/seats.ts';
import type { Poker, Seat } from '../state.ts';
import { sumOf } from '../sums.ts';
import { expectRealChips } from './table.ts';

/** For the log: money where the chips have a value. */
export function worthOf({ settings: { chipValue } }: Poker, chips: number): Fact {
  return amountFact(chips, chipValue && toMoney(chips, chipValue), chipValue);
}

export function expectCounting(game: Poker): void {
  expectRealChips(game);
  expectNightOpen(game);
  if (game.tournament) refuse('TOURNAMENT_RUNNING', fact('realChips.notInTournament'));
}

export function expectCountWithinLimit({ ledger }: Poker): void {
  if (sumOf(ledger, ({ cashedOut }) => cashedOut) <= POKER_LIMITS.chips) return;
  refuse('TOO_MANY_CHIPS', fact('realChips.tooManyCounted', POKER_LIMITS.chips));
}

/** Takes whatever was counted, which may be nothing, or more than the player ever bought. */
export function countOut(
  game: Poker,
  seat: Seat,
  counted: number | undefined,
  by: PlayerId,
  context: GameContext,
): void {
  expectCounting(game);
  if (counted === undefined) refuse('NOT_COUNTED', fact('realChips.countFirst', seat.id));
  expectChips(counted, 0);
  if (seat.stack === 0) refuse('ALREADY_COUNTED', fact('realChips.alreadyCounted', seat.id));
  if (game.ledger.every(({ cashedOut }) => cashedOut === 0)) context.closeUndo('night');
  context.announce(fact('realChips.counted', by, seat.id, worthOf(game, counted)));
  enterCashOut(game, seat.id, counted, false, context);
  expectCountWithinLimit(game);
  seat.stack = 0;
  tidyTable(game, context);
}
