import type { PlayerId } from '../../../protocol/view.ts';
import type { Fact } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ name, number, say, stake }) => ({
  'poker.handNotFound': () => 'Only a hand that was paid tonight can be corrected.',
  'poker.noChange': () => 'That is how the hand was paid.',
  'poker.tooManyCorrections': (most: number) => `One night keeps ${number(most)} corrections.`,
  'poker.changesWhoIsOut': () => 'That would change who is out of the tournament. Undo to that hand instead.',
  'poker.correctedWinner': (by: PlayerId, hand: number) =>
    `${name(by)} corrected the winner of hand ${number(hand)}.`,
  'poker.gets': (player: PlayerId, amount: Fact) => `${name(player)} gets ${say(amount)}.`,
  'poker.getsInLedger': (player: PlayerId, amount: Fact, carried: number) =>
    `${name(player)} gets ${say(amount)}, ${stake(carried)} of it in the ledger.`,
  'poker.givesBack': (player: PlayerId, amount: Fact) => `${name(player)} gives back ${say(amount)}.`,
  'poker.givesBackInLedger': (player: PlayerId, amount: Fact, carried: number) =>
    `${name(player)} gives back ${say(amount)}, ${stake(carried)} of it in the ledger.`,
  'poker.paidSoValueIs': (currency: string, value: Fact) =>
    `Payments have been made in ${currency}, so ${say(value)}.`,
  'poker.notUndoable': (nights: number) => `Undo goes back at most ${number(nights)} nights.`,
  'poker.alreadyPlaying': () => 'Play has begun. End the night and start the same table again first.',
  'poker.everyoneStarts': (amount: Fact) => `Everyone starts with ${say(amount)}.`,
  'poker.notYourPayment': () => 'Only the host or the two players can tick or untick a payment.',
  'poker.noSuchNight': () => 'There is no such night.',
  'poker.tickedOff': (payment: Fact, by: PlayerId) => `${say(payment)}. Ticked off by ${name(by)}.`,
  'poker.tickedOffEarlier': (payment: Fact, by: PlayerId) =>
    `${say(payment)} for an earlier night. Ticked off by ${name(by)}.`,
  'poker.paymentNotTicked': () => 'That payment is not ticked off.',
  'poker.unticked': (by: PlayerId, payment: Fact) => `${name(by)} unticked “${say(payment)}”.`,
  'poker.tooMuchMoney': () => 'That is too much money for one chip. Use more chips.',
  'poker.noChipValue': () => 'Chips have no money value.',
  'poker.paid': (from: PlayerId, to: PlayerId, amount: Fact) =>
    `${name(from)} paid ${name(to)} ${say(amount)}`,
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
