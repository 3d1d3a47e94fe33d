import type { PlayerId } from '../../../protocol/view.ts';
import type { Fact } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ name, number, plural, say }) => ({
  'realChips.onlyReal': () => 'That is for a table with real chips.',
  'realChips.onlyVirtual': () => 'This table has real chips, so the phones keep no stacks or bets.',
  'realChips.notInTournament': () => 'A tournament’s chips are not cashed out. Knock the player out instead.',
  'realChips.tooManyCounted': (chips: number) => `One night’s counts come to at most ${number(chips)} chips.`,
  'realChips.countFirst': (player: PlayerId) => `Count ${name(player)}’s chips first.`,
  'realChips.alreadyCounted': (player: PlayerId) => `${name(player)} is counted already. Recount instead.`,
  'realChips.notBoughtIn': () => 'That player has not bought in tonight.',
  'realChips.counted': (by: PlayerId, player: PlayerId, amount: Fact) =>
    `${name(player)} cashes out ${say(amount)}. Counted by ${name(by)}.`,
  'realChips.recounted': (by: PlayerId, player: PlayerId, amount: Fact) =>
    `${name(by)} recounted ${name(player)}’s chips: ${say(amount)}.`,
  'realChips.notCounted': (players: number) =>
    plural(players, ['# player is still to be counted.', '# players are still to be counted.']),
  'realChips.countDiffers': () => 'The count differs from the chips handed out. Recount, or share it.',
  'realChips.noDifference': () => 'The count adds up, so there is nothing to share.',
  'realChips.nobodyToShare': () => 'That leaves nobody to share it. Pick another way.',
  'realChips.endedShort': (by: PlayerId, amount: Fact) =>
    `${name(by)} ended the night with the count ${say(amount)} short, and shared the difference.`,
  'realChips.endedOver': (by: PlayerId, amount: Fact) =>
    `${name(by)} ended the night with the count ${say(amount)} over, and shared the difference.`,
  'realChips.needsTwo': () => 'A tournament needs two players. Add another.',
  'realChips.notStarted': () => 'Start the tournament first.',
  'realChips.alreadyStarted': () => 'The tournament has started already.',
  'realChips.started': (by: PlayerId, players: number) =>
    `${name(by)} started the tournament with ${number(players)} players.`,
  'realChips.alreadyOut': (player: PlayerId) => `${name(player)} is out already.`,
  'realChips.lastPlayer': (player: PlayerId) => `${name(player)} is the last one in. Finish the tournament.`,
  'realChips.knockedOut': (by: PlayerId, player: PlayerId) => `${name(by)} marked ${name(player)} as out.`,
  'realChips.addOnsClosed': () => 'An add-on can be bought only while rebuys are open.',
  'realChips.addOnTaken': (player: PlayerId) => `${name(player)} has had the add-on.`,
  'realChips.addOn': (player: PlayerId, price: Fact) => `${name(player)} takes the add-on: ${say(price)}.`,
  'realChips.drewSeats': (by: PlayerId, tables: number) =>
    `${name(by)} drew the seats for ${plural(tables, ['# table', '# tables'])}.`,
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
