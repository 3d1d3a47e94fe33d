import { fact, type Fact } from '../../../text/fact.ts';
import type { Move } from '../state.ts';

const WAGERS = {
  call: 'poker.calls',
  bet: 'poker.bets',
  raise: 'poker.raises',
  straddle: 'poker.straddles',
  'bring-in': 'poker.bringsIn',
} as const;

/** "Sam raises to 120, all-in." */
export function moveFact({ playerId, action, amount, allIn, to = '' }: Move): Fact {
  if (action === 'fold' || action === 'check') return fact(`poker.${action}s`, playerId);
  if (action === 'put-in') return fact('poker.putsIn', playerId, amount);
  if (action === 'take') return fact('poker.takesFromPot', playerId, amount);
  if (action === 'pay') return fact('poker.pays', playerId, to, amount);
  return fact(WAGERS[action], playerId, amount, allIn);
}
