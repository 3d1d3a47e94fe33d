import type { PlayerId } from '../../protocol/view.ts';
import type { Words } from '../../text/wording.ts';

export const words = (({ name, number }) => ({
  'number-bingo.name': () => 'Number Bingo',
  'number-bingo.invalidCard': () => 'A card holds each number once.',
  'number-bingo.cardTooLate': () =>
    'The game started before your latest changes arrived, so your card does not have them.',
  'number-bingo.turnTimerOff': () => 'The turn timer is off.',
  'number-bingo.turnTimerSet': (seconds: number) => `Each turn now lasts ${number(seconds)} seconds.`,
  'number-bingo.turnTimerStopped': () => 'The turn timer has stopped until somebody calls.',
  'number-bingo.invalidClaim': () => 'Your card does not have five lines yet.',
  'number-bingo.callsFirst': (player: PlayerId) => `A new game. ${name(player)} calls first.`,
  'number-bingo.gamePaused': () => 'The game waits until two players are here.',
  'number-bingo.callingStopped': () => 'Someone has bingo, so calling has stopped.',
  'number-bingo.notYourTurn': () => 'It is not your turn.',
  'number-bingo.numberAlreadyCalled': (count: number) => `${number(count)} has been called already.`,
  'number-bingo.called': (player: PlayerId, count: number) => `${name(player)} called ${number(count)}.`,
  'number-bingo.cannotSkip': () => 'Only the host can skip a player who has not been away for 30 seconds.',
  'number-bingo.skipped': (player: PlayerId, other: PlayerId) => `${name(player)} skipped ${name(other)}.`,
  'number-bingo.timeUp': (player: PlayerId) => `${name(player)} ran out of time.`,
})) satisfies Words;

declare module '../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
