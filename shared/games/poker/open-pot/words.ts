import type { PlayerId } from '../../../protocol/view.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ name, stake }) => ({
  'poker.putsIn': (player: PlayerId, chips: number) => `${name(player)} puts in ${stake(chips)}.`,
  'poker.takesFromPot': (player: PlayerId, chips: number) =>
    `${name(player)} takes ${stake(chips)} from the pot.`,
  'poker.pays': (player: PlayerId, to: PlayerId, chips: number) =>
    `${name(player)} pays ${name(to)} ${stake(chips)}.`,
  'poker.potClosed': () => 'The open pot is closed.',
  'poker.potHoldsOnly': (chips: number) => `The pot holds only ${stake(chips)}.`,
  'poker.notOpenPot': () => 'That is for an open pot. This hand is played in turns.',
  'poker.outOfPot': () => 'That player is out of this pot.',
  'poker.openPotHasNoRounds': () => 'An open pot has no betting rounds.',
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
