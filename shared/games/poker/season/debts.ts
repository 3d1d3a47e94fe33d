import type { PlayerId } from '../../../protocol/view.ts';
import { isSameCurrency } from '../bank/money.ts';
import type { Night, Payment } from '../bank/night.ts';
import type { Poker } from '../state.ts';

/** An earlier night's debts that tonight can take on: in its currency, and between people who are playing. */
export function rollable(earlier: Night, tonight: Night): Payment[] {
  if (!isSameCurrency(earlier.chipValue, tonight.chipValue)) return [];
  const isPlaying = (id: PlayerId): boolean => tonight.ledger.some(({ playerId }) => playerId === id);
  return earlier.settlement.filter(({ from, to }) => isPlaying(from) && isPlaying(to));
}

/** It may be a bank account, so a player sees only their own and those of the people they owe. */
export function payToSeenBy(game: Poker, id: PlayerId): Record<PlayerId, string> {
  const owes = (other: PlayerId): boolean =>
    [game, ...game.earlier].some(({ settlement }) =>
      settlement.some(({ from, to }) => from === id && to === other),
    );
  return Object.fromEntries(Object.entries(game.club.payTo).filter(([other]) => other === id || owes(other)));
}
