import type { Move } from '#shared/games/poker/state.ts';
import { chips } from '../live.ts';

function plainMove(name: string, { action, amount }: Move): string {
  const sentences: Record<Move['action'], string> = {
    fold: `${name} folds.`,
    check: `${name} checks.`,
    call: `${name} calls ${chips(amount)}.`,
    bet: `${name} bets ${chips(amount)}.`,
    raise: `${name} raises to ${chips(amount)}.`,
    straddle: `${name} straddles for ${chips(amount)}.`,
  };
  return sentences[action];
}

export function describeMove(name: string, move: Move): string {
  return move.allIn ? `${plainMove(name, move)} All-in.` : plainMove(name, move);
}

export function streetName(street: Move['street']): string {
  return { preflop: 'Preflop', flop: 'Flop', turn: 'Turn', river: 'River', showdown: 'Showdown' }[street];
}
