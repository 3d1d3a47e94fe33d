import type { PlayerId } from '../../protocol/view.ts';
import type { Words } from '../../text/wording.ts';

export const words = (({ name, typed }) => ({
  'challenge-bingo.name': () => 'Challenge Bingo',
  'challenge-bingo.tableTooSmall': () => 'More players than that are seated already.',
  'challenge-bingo.repeatedChallenge': () => 'That list has the same challenge twice.',
  'challenge-bingo.newBoardsDealt': () => 'New boards were dealt.',
  'challenge-bingo.roundLocked': () => 'The game was over before that mark arrived.',
  'challenge-bingo.marked': (player: PlayerId, challenge: string) =>
    `${name(player)} marked “${typed(challenge)}”.`,
  'challenge-bingo.unmarked': (player: PlayerId, challenge: string) =>
    `${name(player)} unmarked “${typed(challenge)}”.`,
  'challenge-bingo.tableEndedGame': () => 'The table ended the game.',
  'challenge-bingo.noWin': () => 'There is no win to take back.',
  'challenge-bingo.notHost': () => 'Only the winner or the host can take back a win.',
  'challenge-bingo.tookBackWin': (player: PlayerId) => `${name(player)} took back the win. Play on!`,
})) satisfies Words;

declare module '../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
