import { refuse } from '../../../protocol/refusal.ts';
import { fact } from '../../../text/fact.ts';
import type { Turn } from './betting.ts';
import type { Action, HandPlayer, Move } from '../state.ts';

export type Choice = Pick<Move, 'action' | 'amount'>;

function whyNot(action: Action, { actions, toCall, maxTo }: Turn): string {
  if (action === 'check') return `You cannot check. Call ${toCall} or fold.`;
  if (action === 'call') return 'There is nothing to call. Check instead.';
  if (action === 'straddle') return 'You cannot straddle now.';
  if (maxTo === null) return `You cannot raise now. ${toCall > 0 ? `Call ${toCall}` : 'Check'} or fold.`;
  if (action === 'all-in') return `The pot limit is ${maxTo}.`;
  return actions.includes('bet')
    ? 'There is no bet to raise. Bet instead.'
    : 'There is a bet already. Raise instead.';
}

/** What an action comes to, or a refusal if it is not on offer. */
export function choose(turn: Turn, player: HandPlayer, action: Action, amount?: number): Choice {
  if (!turn.actions.includes(action)) refuse('INVALID_ACTION', whyNot(action, turn));
  const { toCall, minTo, maxTo, straddleTo } = turn;
  if (action === 'fold' || action === 'check') return { action, amount: 0 };
  if (action === 'straddle') return { action, amount: straddleTo ?? 0 };
  if (action === 'call' || minTo === null || maxTo === null) return { action: 'call', amount: toCall };
  if (action === 'all-in') {
    return { action: turn.actions.includes('bet') ? 'bet' : 'raise', amount: player.bet + player.stack };
  }
  if (amount === undefined || !Number.isInteger(amount) || amount < minTo || amount > maxTo) {
    refuse(
      'INVALID_AMOUNT',
      action === 'bet'
        ? minTo === maxTo
          ? fact('poker.bet', minTo)
          : fact('poker.betWholeNumber', minTo, maxTo)
        : minTo === maxTo
          ? fact('poker.raiseTo', minTo)
          : fact('poker.raiseWholeNumber', minTo, maxTo),
    );
  }
  return { action, amount };
}

const VERBS: Record<Move['action'], string> = {
  fold: 'folds',
  check: 'checks',
  call: 'calls',
  bet: 'bets',
  raise: 'raises to',
  straddle: 'straddles for',
};

/** "Sam raises to 120, all-in." */
export function describeMove(
  name: string,
  { action, amount, allIn }: Move,
  write: (chips: number) => string = String,
): string {
  return `${name} ${VERBS[action]}${amount > 0 ? ` ${write(amount)}` : ''}${allIn ? ', all-in' : ''}.`;
}
