import type { PlayerId } from '../../../protocol/view.ts';
import type { Fact } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ name, number, typed, say }) => ({
  'poker.variant': (id: string) =>
    ({
      holdem: 'Hold’em',
      omaha: 'Omaha',
      'omaha-hi-lo': 'Omaha hi-lo',
      stud: 'Seven-card stud',
      'stud-hi-lo': 'Stud hi-lo',
      razz: 'Razz',
      'single-draw': 'Single draw',
      'triple-draw': 'Triple draw',
      'open-pot': 'Open pot',
    })[id] ?? id,
  'poker.houseGame': (game: string) => typed(game),
  'poker.limit': (limit: string) =>
    ({ 'pot-limit': 'Pot-limit', 'fixed-limit': 'Fixed-limit' })[limit] ?? 'No-limit',
  'poker.atLimit': (limit: string, game: Fact) =>
    ({ 'pot-limit': `Pot-limit ${say(game)}`, 'fixed-limit': `Fixed-limit ${say(game)}` })[limit] ??
    `No-limit ${say(game)}`,
  'poker.asBombPot': (game: Fact) => `${say(game)}, bomb pot`,
  'poker.withTwoBoards': (game: Fact) => `${say(game)}, two boards`,
  'poker.street': (street: string) =>
    ({
      preflop: 'Preflop',
      flop: 'Flop',
      // @wc-context: the street after the flop
      turn: 'Turn',
      river: 'River',
      third: 'Third street',
      fourth: 'Fourth street',
      fifth: 'Fifth street',
      sixth: 'Sixth street',
      seventh: 'Seventh street',
      predraw: 'Before the draw',
      draw: 'After the draw',
      'first-draw': 'First draw',
      'second-draw': 'Second draw',
      'third-draw': 'Third draw',
      open: 'Open pot',
    })[street] ?? 'Showdown',
  'poker.round': (round: number) => `Round ${number(round)}`,
  'poker.run': (run: number) => `Run ${number(run)}`,
  'poker.board': (board: number) => `Board ${number(board)}`,
  'poker.high': () => 'High',
  'poker.low': () => 'Low',
  'poker.gameIs': (game: Fact) => `The game is ${say(game)}.`,
  'poker.picksGame': (player: PlayerId, game: Fact) => `${name(player)} picks the next game: ${say(game)}.`,
  'poker.noSuchGame': () => 'This table has no such game.',
  'poker.hasNoBoard': () => 'That game has no board to deal twice.',
  'poker.gameNotOffered': () => 'The host has not put that game on offer.',
  'poker.savedHouseGame': (by: PlayerId, game: string) => `${name(by)} saved the house game ${typed(game)}.`,
  'poker.removedHouseGame': (by: PlayerId, game: string) =>
    `${name(by)} removed the house game ${typed(game)}.`,
  'poker.houseNameLength': (most: number) => `Give the game a name of up to ${number(most)} characters.`,
  'poker.houseRoundLength': (most: number) => `Say what to deal in up to ${number(most)} characters a round.`,
  'poker.houseNameTaken': (game: string) => `There is a house game called ${typed(game)} already.`,
  'poker.tooManyHouseGames': (most: number) => `A table keeps ${number(most)} house games. Remove one first.`,
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
