import type { PlayerId } from '../../../protocol/view.ts';
import type { Fact, Money } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ name, number, money, plural, say, stake }) => ({
  'poker.chipsNotConserved': () => 'The chips would not add up, so nothing was changed.',
  'poker.noRequest': () => 'No rebuy is waiting for an answer.',
  'poker.asksForChips': (player: PlayerId, chips: number) =>
    `${name(player)} asks for ${stake(chips, plural(chips, ['# more chip', '# more chips']))}.`,
  'poker.noLongerAsks': (player: PlayerId, chips: number) =>
    `${name(player)} no longer asks for ${stake(chips)}.`,
  'poker.approved': (player: PlayerId, by: PlayerId, purchase: Fact) =>
    `${name(player)}: ${name(by)} approved ${say(purchase)}.`,
  'poker.turnedDown': (player: PlayerId, by: PlayerId, chips: number) =>
    `${name(player)}: ${name(by)} turned down ${stake(chips, plural(chips, ['# chip', '# chips']))}.`,
  'poker.entered': (player: PlayerId, by: PlayerId, entry: Fact) =>
    player === by
      ? `${name(by)} entered ${say(entry)}.`
      : `${name(player)}: ${name(by)} entered ${say(entry)}.`,
  'poker.playerNotFound': () => 'That player is not in this game.',
  'poker.enteredBuyIn': (player: PlayerId, by: PlayerId, amount: Fact) =>
    `${name(player)}: ${name(by)} entered a buy-in of ${say(amount)}.`,
  'poker.nightEnded': () => 'This night has ended.',
  'poker.tournamentOver': () => 'This tournament is over.',
  'poker.rebuysClosed': () => 'Rebuys are closed.',
  'poker.entryClosed': () => 'It is too late to enter this tournament.',
  'poker.tableFull': (maxSeats: number) => `All ${number(maxSeats)} seats are taken.`,
  'poker.onlyMovesInTournament': () => 'In a tournament, chips can only move between players.',
  'poker.tookOffTable': (by: PlayerId, player: PlayerId) => `${name(by)} took ${name(player)} off the table.`,
  'poker.chipsStayInHand': () => 'Chips stay on the table until this hand ends.',
  'poker.moveNeedsTwo': () => 'A move is between two different players.',
  'poker.stacksStartEqual': () => 'Everyone starts with the same stack.',
  'poker.confirmationRequired': () => 'A hand is being played. Confirm the change.',
  'poker.setStack': (by: PlayerId, player: PlayerId, newStack: number, entry: Fact) =>
    `${name(by)} set ${name(player)}'s stack to ${stake(newStack)}: ${say(entry)}.`,
  'poker.tooManyChips': (chips: number) => `One night's buy-ins come to at most ${stake(chips)} chips.`,
  'poker.hasOnly': (behind: number) => `That player has only ${stake(behind)}.`,
  'poker.forfeits': (player: PlayerId, amount: Fact) => `${name(player)} forfeits ${say(amount)}.`,
  'poker.cashesOut': (player: PlayerId, amount: Fact) => `${name(player)} cashes out ${say(amount)}.`,
  'poker.leaving': () => 'That seat is cashing out. Wait for this hand to end.',
  'poker.stillIn': () => 'A tournament rebuy is for someone who has gone out.',
  'poker.tournamentStack': (startingStack: number) => `This tournament's stack is ${number(startingStack)}.`,
  'poker.enteredAgain': (by: PlayerId) => `${name(by)} entered buy-ins and cash-outs again.`,
  'poker.nothingEntered': (player: PlayerId, stack: number) =>
    `${name(player)} has ${stake(stack)}, so nothing was entered.`,
  'poker.count': (chips: number) => stake(chips),
  'poker.priced': (chips: number, price: Money) => `${number(chips)} (${money(price)})`,
  'poker.aBuyIn': (amount: Fact) => `a buy-in of ${say(amount)}`,
  'poker.aRebuy': (amount: Fact) => `a rebuy of ${say(amount)}`,
  'poker.aTopUp': (amount: Fact) => `a top-up of ${say(amount)}`,
  'poker.aCashOut': (amount: Fact) => `a cash-out of ${say(amount)}`,
  'poker.moved': (amount: Fact, from: PlayerId, to: PlayerId) =>
    `${say(amount)} moved from ${name(from)} to ${name(to)}`,
  'poker.unchanged': () => 'no change',
  'poker.fromNextHand': (purchase: Fact) => `${say(purchase)}, from the next hand`,
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
