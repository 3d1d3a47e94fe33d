import type { PlayerId } from '../../protocol/view.ts';
import type { Words } from '../../text/wording.ts';

export const words = (({ name, names, number }) => ({
  'bingo.roundCalledOff': () => 'The round was called off.',
  'bingo.gameStarted': () => 'This game has already started.',
  'bingo.gameFull': (tableSize: number) => `This game already has ${number(tableSize)} players.`,
  'bingo.satDown': (player: PlayerId) => `${name(player)} sat down.`,
  'bingo.gameNotStarted': () => 'The game has not started yet.',
  'bingo.gameOver': () => 'This round is over.',
  'bingo.notSeated': () => 'You are not playing in this round.',
  'bingo.notEnoughPlayers': (count: number) => `The game needs ${number(count)} players to start.`,
  'bingo.won': (player: PlayerId) => `${name(player)} won.`,
  'bingo.sharedWin': (player: PlayerId) => `${name(player)} shared the win.`,
  'bingo.wonTogether': (players: PlayerId[]) => `The win is shared by ${names(players)}.`,
})) satisfies Words;

declare module '../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
