import type { PlayerId } from '../../../protocol/view.ts';
import type { Hand, Poker } from '../state.ts';
import { isSameGame, PLAIN_GAME, variantOf, type GameChoice, type Played } from './variants.ts';

export function withHouse({ houseGames }: Poker, { variant, limit, bombPot, boards }: GameChoice): Played {
  const house = houseGames.find(({ id }) => id === variant);
  return { variant, limit, bombPot, boards, ...(house && { house }) };
}

/** What the table plays unless somebody picks. */
export function scheduledGame({ settings, mixAt }: Poker, { index } = mixAt): GameChoice {
  const { choosing, mix, variant, limit } = settings;
  return (choosing === 'mix' ? mix[index] : undefined) ?? { ...PLAIN_GAME, variant, limit };
}

/** A hand slipped in between the table's own, such as a bomb pot. It is no part of an orbit. */
export function isExtra(game: Poker, hand: Hand): boolean {
  return game.settings.choosing !== 'dealer' && !isSameGame(hand.game, scheduledGame(game));
}

/** Where a mix stands once this hand has been played. Each game lasts a hand for each player. */
export function mixAfter(game: Poker, hand: Hand): Poker['mixAt'] {
  const { mixAt, settings } = game;
  if (settings.choosing !== 'mix' || isExtra(game, hand)) return mixAt;
  if (mixAt.played + 1 < hand.players.length) return { index: mixAt.index, played: mixAt.played + 1 };
  return { index: (mixAt.index + 1) % settings.mix.length, played: 0 };
}

export function nextGame(game: Poker): Played {
  const mixAt = game.hand ? mixAfter(game, game.hand) : game.mixAt;
  return withHouse(game, game.picked ?? scheduledGame(game, mixAt));
}

/** In dealer's choice a pick stays until the next one, though a bomb pot is for one hand. */
export function usePick(game: Poker): void {
  const { picked, settings } = game;
  if (!picked || settings.choosing !== 'dealer') game.picked = null;
  else if (picked.bombPot) game.picked = { ...PLAIN_GAME, variant: picked.variant, limit: picked.limit };
}

/** After a misdeal, the same game is dealt again. */
export function pickAgain(game: Poker, hand: Hand): void {
  const { variant, limit, bombPot, boards } = hand.game;
  const isPick = game.settings.choosing === 'dealer' || isExtra(game, hand);
  if (isPick) game.picked = { variant, limit, bombPot, boards };
}

export function restartChoosing(game: Poker): void {
  game.picked = null;
  game.mixAt = { index: 0, played: 0 };
}

/** In dealer's choice, who picks the next game. `dealerId` deals the next hand, if none is being played. */
export function chooserOf({ settings, hand }: Poker, dealerId: PlayerId | undefined): PlayerId | null {
  if (settings.choosing !== 'dealer') return null;
  return (hand ? hand.players[0]?.id : dealerId) ?? null;
}

export function mayBomb(game: Poker): boolean {
  const { bombPots, choosing } = game.settings;
  return (bombPots || choosing === 'dealer') && variantOf(nextGame(game)).streets.length > 0;
}
