import { refuse } from '../../../protocol/refusal.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import { turnOf, type Turn } from './betting.ts';
import type { Action, Hand, HandPlayer } from '../state.ts';

export interface Choice {
  action: Exclude<Action, 'all-in'>;
  amount: number;
}

function whyNot(action: Action, { actions, toCall, maxTo }: Turn, { game }: Hand): Fact {
  if (actions.includes('bring-in') && action !== 'all-in') return fact('poker.mustBringIn', toCall);
  if (action === 'bring-in') return fact('poker.noBringIn');
  if (action === 'check') return fact('poker.cannotCheck', toCall);
  if (action === 'call') return fact('poker.nothingToCall');
  if (action === 'straddle') return fact('poker.cannotStraddle');
  if (maxTo === null) return toCall > 0 ? fact('poker.callOrFold', toCall) : fact('poker.checkOrFold');
  if (action === 'all-in')
    return fact(game.limit === 'pot-limit' ? 'poker.potLimitIs' : 'poker.limitIs', maxTo);
  return fact(actions.includes('bet') ? 'poker.betInstead' : 'poker.raiseInstead');
}

/** What an action comes to, or a refusal if it is not on offer. */
export function choose(hand: Hand, player: HandPlayer, action: Action, amount?: number): Choice {
  const turn = turnOf(hand, player);
  const { actions, toCall, minTo, maxTo, straddleTo } = turn;
  if (!actions.includes(action)) refuse('INVALID_ACTION', whyNot(action, turn, hand));
  if (action === 'fold' || action === 'check') return { action, amount: 0 };
  if (action === 'straddle') return { action, amount: straddleTo ?? 0 };
  if (action === 'call' || action === 'bring-in' || minTo === null || maxTo === null) {
    return { action: actions.includes('bring-in') ? 'bring-in' : 'call', amount: toCall };
  }
  if (action === 'all-in') return { action: actions.includes('bet') ? 'bet' : 'raise', amount: maxTo };
  // A fixed limit has one size, so it need not be named.
  const to = amount ?? (hand.game.limit === 'fixed-limit' ? minTo : NaN);
  if (Number.isInteger(to) && to >= minTo && to <= maxTo) return { action, amount: to };
  return refuse(
    'INVALID_AMOUNT',
    minTo === maxTo ? fact(`poker.${action}Exactly`, minTo) : fact(`poker.${action}Between`, minTo, maxTo),
  );
}
