import type { Blinds, Poker, Stakes } from '../state.ts';
import { blindsAt } from '../tournament/clock.ts';
import { forcedIn, type Played } from './variants.ts';

/** The stakes that hold'em does not need, as the host set them or as they follow from the blinds. */
export interface UsualStakes {
  smallBet: number;
  bigBet: number;
  bringIn: number;
  studAnte: number;
  bombAnte: number;
}

const BRING_IN_OF_BET = 0.3;
const ANTE_OF_BET = 0.2;

export function tableBlinds({ tournament, settings }: Poker): Blinds {
  const level = tournament && blindsAt(tournament.levels, tournament.clock.index);
  const { smallBlind, bigBlind, ante, bigBlindAnte } = level ?? settings;
  return { smallBlind, bigBlind, ante, bigBlindAnte };
}

function commonDivisor(one: number, other: number): number {
  return other === 0 ? one : commonDivisor(other, one % other);
}

/** Unless the host says, the largest that can post every blind and ante. */
export function smallestChipOf(game: Poker): number {
  const { smallBlind, bigBlind, ante, bigBlindAnte } = tableBlinds(game);
  return game.settings.smallestChip ?? [smallBlind, bigBlind, ante, bigBlindAnte].reduce(commonDivisor);
}

export function roundTo(chip: number, amount: number): number {
  return chip * Math.max(1, Math.round(amount / chip));
}

/** A tournament's all follow its level, so that they rise together. */
export function usualStakes(game: Poker): UsualStakes {
  const set = game.tournament ? null : game.settings;
  const { bigBlind, ante } = tableBlinds(game);
  const chip = smallestChipOf(game);
  const smallBet = set?.smallBet ?? bigBlind;
  return {
    smallBet,
    bigBet: Math.max(smallBet, set?.bigBet ?? 2 * smallBet),
    bringIn: Math.min(smallBet, set?.bringIn ?? roundTo(chip, smallBet * BRING_IN_OF_BET)),
    studAnte: set?.studAnte ?? (ante || roundTo(chip, smallBet * ANTE_OF_BET)),
    bombAnte: set?.bombAnte ?? 2 * bigBlind,
  };
}

export function blindsFor(game: Poker, played: Played): Blinds {
  const forced = forcedIn(played);
  if (forced === 'blinds') return tableBlinds(game);
  const ante = forced === 'none' ? 0 : usualStakes(game)[played.bombPot ? 'bombAnte' : 'studAnte'];
  return { smallBlind: 0, bigBlind: 0, ante, bigBlindAnte: 0 };
}

export function stakesFor(game: Poker, played: Played): Stakes {
  const { settings, tournament } = game;
  const { smallBet, bigBet, bringIn: usual } = usualStakes(game);
  const bringIn = forcedIn(played) === 'bring-in' ? usual : 0;
  if (played.limit === 'fixed-limit') return { smallBet, bigBet, cap: settings.cap, bringIn };
  const least = (tournament ? null : settings.leastBet) ?? tableBlinds(game).bigBlind;
  return { smallBet: least, bigBet: least, cap: null, bringIn: Math.min(bringIn, least) };
}

/** What "Ante up" costs in an open pot. */
export function usualAnte(game: Poker): number {
  const { ante, smallBlind } = tableBlinds(game);
  return ante || smallBlind;
}
