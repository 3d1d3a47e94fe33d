import * as z from 'zod/mini';
import { label, wholeNumber } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { Actor } from '../../../rules/command.ts';
import { fact } from '../../../text/fact.ts';
import { POKER_LIMITS } from '../limits.ts';
import type { Poker } from '../state.ts';
import { mayBomb, nextGame, scheduledGame, withHouse } from './choice.ts';
import { isSameGame, LIMITS, PLAIN_GAME, variantOf, VARIANTS, type GameChoice } from './variants.ts';

export const gameWish = z.object({
  variant: label,
  limit: z.optional(z.enum(LIMITS)),
  bombPot: z.optional(z.boolean()),
  boards: z.optional(wholeNumber(1, POKER_LIMITS.boards)),
});

export type GameWish = z.output<typeof gameWish>;

/** The game in full, or a refusal if there is no such game. */
export function expectGame(
  game: Poker,
  { variant, limit, bombPot = false, boards = 1 }: GameWish,
): GameChoice {
  const played = withHouse(game, { ...PLAIN_GAME, variant });
  if (!played.house && !VARIANTS.has(variant)) refuse('INVALID_GAME', fact('poker.noSuchGame'));
  const { streets, hasBoard, limit: usual } = variantOf(played);
  if (boards > 1 && !hasBoard) refuse('INVALID_GAME', fact('poker.hasNoBoard'));
  if (bombPot && streets.length === 0) refuse('INVALID_GAME', fact('poker.openPotHasNoRounds'));
  return { variant, limit: limit ?? usual, bombPot, boards };
}

function isOnOffer(game: Poker, choice: GameChoice): boolean {
  const { choosing, mix } = game.settings;
  if (choosing === 'dealer' && mix.length === 0) return true;
  const offered = [nextGame(game), scheduledGame(game), ...(choosing === 'dealer' ? mix : [])];
  return offered.some(
    (other) =>
      isSameGame(other, choice) ||
      (mayBomb(game) && isSameGame({ ...other, bombPot: true, boards: choice.boards }, choice)),
  );
}

/** Sets the next hand's game. Only the host may pick one that the table does not offer. */
export function pickGame(game: Poker, wish: GameWish, actor: Actor): void {
  const choice = expectGame(game, wish);
  if (!actor.is('host') && !isOnOffer(game, choice)) refuse('INVALID_GAME', fact('poker.gameNotOffered'));
  game.picked = choice;
}
