import { current, isDraft } from 'mutative';
import { diff } from '../../protocol/patch.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { GameContext } from '../../rules/context.ts';
import { isConserved, reckon } from './bank/balances.ts';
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

/**
 * Every change that could move a chip goes through here, and is refused unless the chips still add up.
 * The rules work on a plain copy, since they read far more than they write and a draft is slow to read.
 */
export function keepingBooks(draft: Poker, context: GameContext, change: (game: Poker) => void): void {
  const before = isDraft(draft) ? current(draft) : draft;
  const game = copyOf(before);
  change(game);
  if (!isConserved(game))
    refuse('CHIPS_NOT_CONSERVED', 'The chips would not add up, so nothing was changed.');
  let parts = changedParts(before, game);
  // A betting action touches only the hand, and moves no net.
  if (parts.some((part) => part !== 'hand')) {
    reckon(game, context);
    parts = changedParts(before, game);
  }
  for (const part of parts) Object.assign(draft, { [part]: game[part] });
}
