import type { PlayerId } from '../../../protocol/view.ts';
import type { Poker, Stakes } from '../state.ts';
import { chooserOf, mayBomb, nextGame, withHouse } from '../variants/choice.ts';
import { everyGame, named, type NamedGame } from '../variants/names.ts';
import { smallestChipOf, stakesFor, usualAnte, usualStakes, type UsualStakes } from '../variants/stakes.ts';
import {
  forcedIn,
  isSameGame,
  PLAIN_GAME,
  variantOf,
  type HouseGame,
  type Played,
  type Variant,
} from '../variants/variants.ts';

export interface GameView extends NamedGame, Stakes, Pick<Variant, 'forced' | 'streets' | 'split'> {}

/** Which game is played, and who may change that. */
export interface GamesView {
  /** This hand's, or else the next one's. */
  playing: GameView;
  /** During a hand, the next one's if it is another. */
  upNext: GameView | null;
  /** Hold'em at no limit or pot limit, with nothing to choose. */
  isPlain: boolean;
  /** In dealer's choice, the games on offer and who picks the next. */
  choices: NamedGame[];
  chooserId: PlayerId | null;
  mayBomb: boolean;
  /** In a mix, how many hands of this game have yet to finish. */
  mixHandsLeft: number | null;
  houseGames: HouseGame[];
  usualStakes: UsualStakes;
  smallestChip: number;
  /** What `owner_ante_up` takes when it names no amount. */
  anteUp: number;
}

function gameView(played: Played, stakes: Stakes): GameView {
  const { streets, split } = variantOf(played);
  return { ...named(played), ...stakes, forced: forcedIn(played), streets, split };
}

function choicesOf(game: Poker): NamedGame[] {
  const { choosing, mix } = game.settings;
  if (choosing !== 'dealer') return [];
  return mix.length > 0 ? mix.map((choice) => named(withHouse(game, choice))) : everyGame(game.houseGames);
}

/** `dealtIn` are the players of this hand, or else of the next. */
export function gamesView(game: Poker, dealtIn: readonly { id: PlayerId }[]): GamesView {
  const { hand, settings, mixAt } = game;
  const next = nextGame(game);
  const nextView = gameView(next, stakesFor(game, next));
  const playing = hand ? gameView(hand.game, hand.stakes) : nextView;
  const isHoldem =
    playing.limit !== 'fixed-limit' && isSameGame(playing, { ...PLAIN_GAME, limit: playing.limit });
  return {
    playing,
    upNext: isSameGame(playing, next) ? null : nextView,
    isPlain: isHoldem && settings.choosing === 'off',
    choices: choicesOf(game),
    chooserId: chooserOf(game, dealtIn.at(-1)?.id),
    mayBomb: mayBomb(game),
    mixHandsLeft: settings.choosing === 'mix' ? Math.max(1, dealtIn.length - mixAt.played) : null,
    houseGames: game.houseGames,
    usualStakes: usualStakes(game),
    smallestChip: smallestChipOf(game),
    anteUp: usualAnte(game),
  };
}
