import { current, isDraft } from 'mutative';
import { diff } from '../../protocol/patch.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { GameContext } from '../../rules/context.ts';
import { fact } from '../../text/fact.ts';
import { usualBuyIn } from './ledger/entry.ts';
import { ledgerScope } from './ledger/ledger.ts';
import { isSameValue } from './bank/money.ts';
import { isConserved, reckonTonight } from './night/tonight.ts';
import type { Poker } from './state.ts';

/** For plain JSON, and several times quicker than `structuredClone`. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

function changedParts(before: Poker, after: Poker): (keyof Poker)[] {
  return (Object.keys(after) as (keyof Poker)[]).filter((part) => diff(before[part], after[part]).length > 0);
}

function isSamePrice(before: Poker, after: Poker): boolean {
  return (
    usualBuyIn(before) === usualBuyIn(after) &&
    isSameValue(before.settings.chipValue, after.settings.chipValue)
  );
}

/** Nobody sits down or rebuys at a price that they have not seen. */
function outdatePurchases(context: GameContext): void {
  context.newMoment('stakes');
  for (const id of Object.keys(context.people)) context.newMoment(ledgerScope(id));
}

/**
 * Every change that could move a chip goes through here, and is refused unless the chips still add up.
 * The rules work on a plain copy, since they read far more than they write and a draft is slow to read.
 */
export function keepingBooks(draft: Poker, context: GameContext, change: (game: Poker) => void): void {
  const before = isDraft(draft) ? current(draft) : draft;
  // Earlier nights are replaced, never changed in place, so they cost a bet nothing.
  const game: Poker = copyOf({ ...before, earlier: [] });
  game.earlier = before.earlier;
  change(game);
  if (!isConserved(game)) refuse('CHIPS_NOT_CONSERVED', fact('poker.chipsNotConserved'));
  let parts = changedParts(before, game);
  // A betting action touches only the hand, and moves no net.
  if (parts.some((part) => part !== 'hand')) {
    reckonTonight(game, context);
    if (!isSamePrice(before, game)) outdatePurchases(context);
    parts = changedParts(before, game);
  }
  for (const part of parts) Object.assign(draft, { [part]: game[part] });
}
