export const LIMITS = ['no-limit', 'pot-limit', 'fixed-limit'] as const;
export const FORCED_BETS = ['blinds', 'bring-in', 'antes'] as const;
export const SPLITS = ['high', 'low', 'high-low'] as const;

const BOARD_STREETS = ['preflop', 'flop', 'turn', 'river'] as const;
const STUD_STREETS = ['third', 'fourth', 'fifth', 'sixth', 'seventh'] as const;
const SINGLE_DRAW = ['predraw', 'draw'] as const;
const TRIPLE_DRAW = ['predraw', 'first-draw', 'second-draw', 'third-draw'] as const;

export type Limit = (typeof LIMITS)[number];
export type Street =
  | (typeof BOARD_STREETS | typeof STUD_STREETS | typeof SINGLE_DRAW | typeof TRIPLE_DRAW)[number]
  | `round-${number}`
  | 'open'
  | 'showdown';

/** All that sets one game apart from another. */
export interface Variant {
  /** The betting rounds. An open pot has none. */
  streets: readonly Street[];
  forced: (typeof FORCED_BETS)[number] | 'none';
  /** The app sees no cards, so where they decide who opens a round it asks. */
  opener: 'button' | 'cards';
  split: (typeof SPLITS)[number];
  /** Dealt face down before the first round. */
  holeCards: number;
  /** It has cards that everyone shares, so there can be two boards. */
  hasBoard: boolean;
  /** The one it is usually played at. */
  limit: Limit;
}

export interface HouseGame {
  id: string;
  name: string;
  /** What to deal before each betting round, in the host's words. */
  rounds: string[];
  forced: (typeof FORCED_BETS)[number];
  split: Variant['split'];
}

export interface GameChoice {
  /** A key of `VARIANTS`, or a house game's id. */
  variant: string;
  limit: Limit;
  bombPot: boolean;
  boards: number;
}

/** A hand keeps its house game as it was, since the host may change or remove it. */
export interface Played extends GameChoice {
  house?: HouseGame;
}

/** One of the parts that a pot is divided into. In most games there is one, which is `{}`. */
export interface Share {
  run?: number | undefined;
  board?: number | undefined;
  half?: 'high' | 'low' | undefined;
}

const holdem: Variant = {
  streets: BOARD_STREETS,
  forced: 'blinds',
  opener: 'button',
  split: 'high',
  holeCards: 2,
  hasBoard: true,
  limit: 'no-limit',
};
const omaha: Variant = { ...holdem, holeCards: 4, limit: 'pot-limit' };
const draw: Variant = { ...holdem, streets: SINGLE_DRAW, split: 'low', holeCards: 5, hasBoard: false };
const stud: Variant = {
  ...holdem,
  streets: STUD_STREETS,
  forced: 'bring-in',
  opener: 'cards',
  hasBoard: false,
  limit: 'fixed-limit',
};

export const VARIANTS = new Map<string, Variant>([
  ['holdem', holdem],
  ['omaha', omaha],
  ['omaha-hi-lo', { ...omaha, split: 'high-low' }],
  ['stud', stud],
  ['stud-hi-lo', { ...stud, split: 'high-low' }],
  ['razz', { ...stud, split: 'low' }],
  ['single-draw', draw],
  ['triple-draw', { ...draw, streets: TRIPLE_DRAW, limit: 'fixed-limit' }],
  ['open-pot', { ...holdem, streets: [], forced: 'none', holeCards: 0, hasBoard: false }],
]);

export const PLAIN_GAME: Readonly<GameChoice> = {
  variant: 'holdem',
  limit: 'no-limit',
  bombPot: false,
  boards: 1,
};

export function variantOf({ variant, house }: Pick<Played, 'variant' | 'house'>): Variant {
  if (!house) return VARIANTS.get(variant) ?? holdem;
  const { rounds, forced, split } = house;
  return {
    ...holdem,
    streets: rounds.map((_, index): Street => `round-${index + 1}`),
    forced,
    opener: forced === 'bring-in' ? 'cards' : 'button',
    split,
    holeCards: 0,
  };
}

export function forcedIn(game: Played): Variant['forced'] {
  return game.bombPot ? 'antes' : variantOf(game).forced;
}

/** A bomb pot skips the first round's betting. */
export function firstStreet(game: Played): Street {
  const { streets } = variantOf(game);
  return streets[Number(game.bombPot)] ?? streets[0] ?? 'open';
}

export function streetAfter(game: Played, street: Street): Street {
  const { streets } = variantOf(game);
  return streets[streets.indexOf(street) + 1] ?? 'showdown';
}

export function isSameGame(one: GameChoice, other: GameChoice): boolean {
  return (['variant', 'limit', 'bombPot', 'boards'] as const).every((key) => one[key] === other[key]);
}

/** In the order that odd chips go in. */
export function sharesOf(game: Played = PLAIN_GAME, runs = 1): Share[] {
  const numbered = (key: 'run' | 'board', count: number): Share[] =>
    count > 1 ? Array.from({ length: count }, (_, index) => ({ [key]: index + 1 })) : [{}];
  const halves: Share[] = variantOf(game).split === 'high-low' ? [{ half: 'high' }, { half: 'low' }] : [{}];
  return numbered('run', runs).flatMap((run) =>
    numbered('board', game.boards).flatMap((board) => halves.map((half) => ({ ...run, ...board, ...half }))),
  );
}
