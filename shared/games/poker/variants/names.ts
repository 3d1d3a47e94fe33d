import { fact, type Fact } from '../../../text/fact.ts';
import {
  PLAIN_GAME,
  variantOf,
  VARIANTS,
  type GameChoice,
  type HouseGame,
  type Limit,
  type Played,
  type Share,
  type Street,
} from './variants.ts';

export interface NamedGame extends GameChoice {
  /** "Omaha". */
  name: Fact;
  /** "Pot-limit Omaha, bomb pot". */
  title: Fact;
  hasBoard: boolean;
}

function gameName({ variant, house }: Played): Fact {
  return house ? fact('poker.houseGame', house.name) : fact('poker.variant', variant);
}

export function limitName(limit: Limit): Fact {
  return fact('poker.limit', limit);
}

export function gameTitle(game: Played = PLAIN_GAME): Fact {
  if (variantOf(game).streets.length === 0) return gameName(game);
  const atLimit = fact('poker.atLimit', game.limit, gameName(game));
  const title = game.bombPot ? fact('poker.asBombPot', atLimit) : atLimit;
  return game.boards > 1 ? fact('poker.withTwoBoards', title) : title;
}

export function named(game: Played): NamedGame {
  const { variant, limit, bombPot, boards } = game;
  const { hasBoard } = variantOf(game);
  return { variant, limit, bombPot, boards, name: gameName(game), title: gameTitle(game), hasBoard };
}

/** Each at its usual limit. */
export function everyGame(houseGames: readonly HouseGame[]): NamedGame[] {
  const games = [
    ...[...VARIANTS.keys()].map((variant) => ({ variant })),
    ...houseGames.map((house) => ({ variant: house.id, house })),
  ];
  return games.map((game) => named({ ...PLAIN_GAME, ...game, limit: variantOf(game).limit }));
}

export function streetName(street: Street): Fact {
  const [kind, round] = street.split('-');
  return kind === 'round' ? fact('poker.round', Number(round)) : fact('poker.street', street);
}

export function shareName({ run, board, half }: Share): Fact {
  const parts = [
    run && fact('poker.run', run),
    board && fact('poker.board', board),
    half && fact(`poker.${half}`),
  ];
  return fact(
    'poker.parts',
    parts.flatMap((part) => part || []),
  );
}

/** "the main pot", to stand in a sentence. */
export function potTitle(potId: string, potCount: number): Fact {
  if (potCount === 1) return fact('poker.thePot');
  if (potId === 'main') return fact('poker.mainPot');
  return potCount === 2 ? fact('poker.theSidePot') : fact('poker.sidePot', Number(potId.split('-')[1]));
}
