import * as z from 'zod/mini';
import { wholeNumber } from '../../protocol/frames.ts';
import type { StepKind } from '../../rules/context.ts';
import type { Actor, Command } from '../../rules/command.ts';
import { balanced } from './ledger/balance.ts';
import { ledgerScope } from './ledger/ledger.ts';
import { POKER_LIMITS } from './limits.ts';
import type { Poker } from './state.ts';
import type { Scope } from '../../rules/scopes.ts';

interface PokerCommand<Schema extends z.ZodMiniType> extends Command<Poker, Schema> {
  /** The kind of step that undo can return to, or null for none. It is `setup` unless it says otherwise. */
  step?: StepKind | null;
}

/** Any number, so that the rules can say what is wrong with it. */
export const chips = z.number();
export const seatNumber = wholeNumber(1, POKER_LIMITS.seats);
export const blind = wholeNumber(1, POKER_LIMITS.chips);
export const ante = wholeNumber(0, POKER_LIMITS.chips);

export const thisHand = (): Scope => 'hand';
export const thisStreet = (): Scope => 'street';
export const myLine = (_: unknown, { seat }: Actor): Scope => ledgerScope(seat);
export const thatLine = ({ playerId }: { playerId: string }): Scope => ledgerScope(playerId);

export function command<Schema extends z.ZodMiniType>(rules: PokerCommand<Schema>): Command<Poker, Schema> {
  return {
    ...rules,
    run(game, payload, actor, context) {
      if (rules.step !== null) context.step(rules.step ?? 'setup');
      balanced(game, context, (telling) => rules.run(game, payload, actor, telling), rules.step === 'play');
    },
  };
}
