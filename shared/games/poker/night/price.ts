import * as z from 'zod/mini';
import { wholeNumber } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import { valueFact, isSameValue, type ChipValue } from '../bank/money.ts';
import { expectCurrency } from '../bank/payments.ts';
import { blind } from '../command.ts';
import { POKER_LIMITS } from '../limits.ts';
import type { Poker } from '../state.ts';
import { fact } from '../../../text/fact.ts';

export const price = z.object({
  money: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  // eslint-disable-next-line text/facts -- only a program can send this
  currency: z.string().check(z.regex(/^[A-Z]{3}$/, 'Not a currency code')),
  decimals: wholeNumber(0, 4),
});

export const chipValue = z.extend(price, { chips: blind });

/** Every command that changes what a chip is worth does it here, and the table is told. */
export function setChipValue(game: Poker, value: ChipValue | null, context: GameContext): void {
  if (isSameValue(game.settings.chipValue, value)) return;
  if (value && value.money > value.chips * POKER_LIMITS.moneyPerChip) {
    refuse('INVALID_CONFIG', fact('poker.tooMuchMoney'));
  }
  expectCurrency(game, value);
  game.settings.chipValue = value;
  context.announce(value ? fact('poker.sentence', valueFact(value)) : fact('poker.noChipValue'));
}
