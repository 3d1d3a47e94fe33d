import type { PlayerId } from '../../protocol/view.ts';
import type { Fact } from '../../text/fact.ts';
import type { Words } from '../../text/wording.ts';

const challenge = (...params: [text: string, pack: string]): Fact => ({
  key: 'challenge-bingo.challenge',
  params,
});

/** A challenge that is itself a quotation goes in one pair of marks, not two. */
const unquoted = (text: string): string => text.replace(/^["“„«]\s*([^"“”„«»]+?)\s*["“”»]$/, '$1');

export const words = (({ name, number, say, typed }) => ({
  'challenge-bingo.name': () => 'Challenge Bingo',
  'challenge-bingo.tableTooSmall': () => 'More players than that are seated already.',
  'challenge-bingo.repeatedChallenge': () => 'That list has the same challenge twice.',
  'challenge-bingo.newBoardsDealt': () => 'New boards were dealt.',
  'challenge-bingo.roundLocked': () => 'The game was over before that mark arrived.',
  'challenge-bingo.marked': (player: PlayerId, text: string, pack: string) =>
    `${name(player)} marked “${typed(unquoted(say(challenge(text, pack))))}”.`,
  'challenge-bingo.unmarked': (player: PlayerId, text: string, pack: string) =>
    `${name(player)} unmarked “${typed(unquoted(say(challenge(text, pack))))}”.`,
  // A phone replaces this sentence with one that looks in the pack's catalogue.
  'challenge-bingo.challenge': (text: string) => text,
  'challenge-bingo.tableEndedGame': () => 'The table ended the game.',
  'challenge-bingo.noWin': () => 'There is no win to take back.',
  'challenge-bingo.notHost': () => 'Only the winner or the host can take back a win.',
  'challenge-bingo.tookBackWin': (player: PlayerId) => `${name(player)} took back the win. Play on!`,
  'challenge-bingo.winStands': () => 'That win was no mis-tap, so it stands.',
  'challenge-bingo.noSuchSquare': (squares: number) => `This board has only ${number(squares)} squares.`,
  'challenge-bingo.listTooShort': (needed: number, length: number) =>
    `That board needs ${number(needed)} challenges, and the list has ${number(length)}. Choose a smaller board.`,
  'challenge-bingo.ballsNeed': () => '75 balls need a 5×5 board and a caller.',
  'challenge-bingo.noCaller': () => 'This game has no caller.',
  'challenge-bingo.noTimer': () => 'This game is not called by a timer.',
  'challenge-bingo.allCalled': () => 'Everything has been called.',
  'challenge-bingo.called': (text: string, pack: string) =>
    `Called: “${typed(unquoted(say(challenge(text, pack))))}”.`,
  'challenge-bingo.noPrizeLeft': () => 'There is no prize left to play for.',
  'challenge-bingo.playingOn': (pattern: Fact) => `Playing on. Next prize: ${say(pattern)}.`,
  'challenge-bingo.playingOnForPlace': (pattern: Fact, place: number) =>
    `Playing on. Next prize: ${say(pattern)}, place ${number(place)}.`,
  'challenge-bingo.line': () => 'One line',
  'challenge-bingo.two-lines': () => 'Two lines',
  'challenge-bingo.corners': () => 'Four corners',
  'challenge-bingo.full': () => 'Full board',
  'challenge-bingo.badSeed': () => 'A set’s number has five digits. It is printed on every card.',
  'challenge-bingo.noPaper': () => 'This game has no paper cards.',
  'challenge-bingo.noSuchCard': (count: number) => `Cards are numbered from 1 to ${number(count)}.`,
  'challenge-bingo.cardIncomplete': (card: number) => `Card ${number(card)} has not won yet.`,
  'challenge-bingo.cardTooLate': (card: number) => `Card ${number(card)} was too late for this prize.`,
  'challenge-bingo.cardHasWon': (card: number) => `Card ${number(card)} has won this prize already.`,
  'challenge-bingo.cardWon': (card: number) => `Paper card ${number(card)} won.`,
})) satisfies Words;

declare module '../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
