import { refuse } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import { isSameValue } from '../bank/money.ts';
import { isConserved, reckonTonight } from '../night/tonight.ts';
import type { Poker } from '../state.ts';
import { usualBuyIn } from './entry.ts';
import { ledgerScope } from './ledger.ts';
import { tellingStakes } from './in-money.ts';

/** Nobody sits down or rebuys at a price that they have not seen. */
function outdatePurchases(context: GameContext): void {
  context.newMoment('stakes');
  for (const id of Object.keys(context.people)) context.newMoment(ledgerScope(id));
}

/**
 * Every change that could move a chip goes through here, and is refused unless the chips still add up.
 * `isPlay` says that it moves no net unless it ends the hand.
 */
export function balanced(
  game: Poker,
  context: GameContext,
  change: (context: GameContext) => void,
  isPlay = false,
): void {
  const [handId, buyIn, { chipValue }] = [game.hand?.id, usualBuyIn(game), game.settings];
  tellingStakes(game, context, change);
  if (!isConserved(game)) refuse('CHIPS_NOT_CONSERVED', fact('poker.chipsNotConserved'));
  if (isPlay && game.hand && game.hand.id === handId) return;
  reckonTonight(game, context);
  if (usualBuyIn(game) !== buyIn || !isSameValue(game.settings.chipValue, chipValue))
    outdatePurchases(context);
}
