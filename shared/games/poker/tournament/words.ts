import type { PlayerId } from '../../../protocol/view.ts';
import type { Fact } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ name, number, say }) => ({
  'poker.scheduleEndsInBreak': () => 'A schedule starts and ends with blinds, not with a break.',
  'poker.payoutsMustAddUp': () => 'The payouts must add up to 100%.',
  'poker.noTournament': () => 'This is a cash game.',
  'poker.changedPlan': (by: PlayerId) => `${name(by)} changed the tournament’s schedule or payouts.`,
  'poker.setUpTournament': (by: PlayerId) => `${name(by)} set up a tournament.`,
  'poker.madeCashGame': (by: PlayerId) => `${name(by)} made this a cash game.`,
  'poker.setClock': (by: PlayerId) => `${name(by)} set the clock.`,
  'poker.notStarted': () => 'The tournament has not started.',
  'poker.agreedChop': () => 'The players agreed a chop.',
  'poker.tournamentFinished': () => 'The tournament is over.',
  'poker.clockRunning': () => 'The clock is running.',
  'poker.clockPaused': () => 'The clock is paused.',
  'poker.levelStarts': (level: number, blinds: Fact) =>
    `Level ${number(level)}: blinds are ${say(blinds)} from the next hand.`,
  'poker.breakStarts': (minutes: number) => `A break of ${number(minutes)} min.`,
  'poker.breakEndsSoon': () => 'One minute left in this break.',
  'poker.levelEndsSoon': () => 'One minute left in this level.',
  'poker.isOut': (player: PlayerId) => `${name(player)} is out.`,
  'poker.invalidChop': (total: Fact) => `Give each player still in a share, adding up to ${say(total)}.`,
  'poker.playTournamentOut': () => 'Play the tournament out, or agree a chop.',
  'poker.winsPrize': (player: PlayerId, place: number, prize: Fact) =>
    `${name(player)} finishes in place ${number(place)} and wins ${say(prize)}.`,
  'poker.noNextLevel': () => 'There is no next level.',
  'poker.noPreviousLevel': () => 'There is no previous level.',
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
