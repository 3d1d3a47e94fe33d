import { refuse } from '../../../protocol/refusal.ts';
import type { Stage } from '../../../protocol/view.ts';
import { fact } from '../../../text/fact.ts';
import type { Poker, Seat } from '../state.ts';
import { differenceOf } from './difference.ts';

/**
 * With real chips the app cannot see a stack. A seat's `stack` is what it was handed, until it is counted
 * or knocked out, and 0 from then on.
 */
export function hasRealChips({ settings }: Pick<Poker, 'settings'>): boolean {
  return settings.chips === 'real';
}

export function expectRealChips(game: Poker): void {
  if (!hasRealChips(game)) refuse('NOT_REAL_CHIPS', fact('realChips.onlyReal'));
}

export function expectVirtualChips(game: Poker): void {
  if (hasRealChips(game)) refuse('REAL_CHIPS', fact('realChips.onlyVirtual'));
}

/** Only a count says what they have, so even someone who has left keeps the seat until then. */
export function awaitsCount(game: Poker, seat: Seat): boolean {
  return hasRealChips(game) && !game.tournament && seat.stack > 0;
}

/** No hand is dealt here, so only the ledger shows that play has begun. */
export function hasRealPlay(game: Pick<Poker, 'settings' | 'ledger'>): boolean {
  const { ledger } = game;
  return (
    hasRealChips(game) &&
    ledger.some(({ boughtIn, cashedOut }) => cashedOut > 0 || boughtIn !== ledger[0]?.boughtIn)
  );
}

export function expectAllCounted(game: Poker): void {
  const uncounted = game.seats.filter((seat) => awaitsCount(game, seat));
  if (uncounted.length > 0) refuse('NOT_COUNTED', fact('realChips.notCounted', uncounted.length));
}

/** A cash night ends only when every chip that went out is accounted for. */
export function expectCountAddsUp(game: Poker): void {
  if (!hasRealChips(game) || game.tournament) return;
  expectAllCounted(game);
  if (differenceOf(game.ledger) !== 0) refuse('COUNT_DIFFERS', fact('realChips.countDiffers'));
}

export function realStage({ tournament, ledger }: Poker): Stage {
  if (tournament?.started && !tournament.results) return 'playing';
  return ledger.length > 0 ? 'between' : 'lobby';
}
