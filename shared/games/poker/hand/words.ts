import type { PlayerId } from '../../../protocol/view.ts';
import type { Fact } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ name, number, say, stake }) => ({
  'poker.bettingClosed': () => 'This betting round is over.',
  'poker.playerNotActive': () => 'That player has no bet left to make.',
  'poker.notYourTurn': (player: PlayerId) => `It is ${name(player)}'s turn.`,
  'poker.enteredBy': (told: Fact, by: PlayerId) => `${say(told)} Entered by ${name(by)}.`,
  'poker.foldedHand': (by: PlayerId, player: PlayerId) => `${name(by)} folded ${name(player)}'s hand.`,
  'poker.priceChanged': (price: number) => `A call now costs ${stake(price)}.`,
  'poker.everyoneAntes': (ante: number) => `Everyone antes ${stake(ante)}.`,
  'poker.antesForTable': (player: PlayerId, ante: number) =>
    `${name(player)} antes ${stake(ante)} for the table.`,
  'poker.handDealt': (hand: number) => `Hand ${number(hand)} is dealt.`,
  'poker.notEnoughPlayers': (fewest: number) => `A hand needs ${number(fewest)} seated players with chips.`,
  'poker.alreadyShowdown': () => 'This is the showdown. Pick the winners.',
  'poker.nameEachPot': () => 'Name the winners of each pot, once.',
  'poker.seatEmpty': (seatNumber: number) => `Nobody is in seat ${number(seatNumber)}.`,
  'poker.roundNotComplete': () => 'The betting round is not over yet.',
  'poker.notShowdown': () => 'The hand has not reached the showdown.',
  'poker.awardedBy': (by: PlayerId) => `Awarded by ${name(by)}.`,
  'poker.misdeal': (by: PlayerId) => `Misdeal: ${name(by)} cancelled the hand, and every bet goes back.`,
  'poker.skippedToShowdown': (by: PlayerId) => `${name(by)} skipped to the showdown.`,
  'poker.betExactly': (minTo: number) => `Bet ${stake(minTo)}.`,
  'poker.betBetween': (minTo: number, maxTo: number) =>
    `Bet a whole number from ${stake(minTo)} to ${stake(maxTo)}.`,
  'poker.raiseExactly': (minTo: number) => `Raise to ${stake(minTo)}.`,
  'poker.raiseBetween': (minTo: number, maxTo: number) =>
    `Raise to a whole number from ${stake(minTo)} to ${stake(maxTo)}.`,
  'poker.nameEachWinner': () => 'Name each winner of a pot once.',
  'poker.notEligible': () => 'That player cannot win this pot. Pick someone who is in it.',
  'poker.splitMustAddUp': (amount: number) => `Give each winner whole chips that add up to ${stake(amount)}.`,
  'poker.takesBack': (player: PlayerId, returned: number) =>
    `${name(player)} takes back ${stake(returned)} that nobody called.`,
  'poker.showdown': () => 'Showdown.',
  'poker.postsSmall': (player: PlayerId, chips: number) =>
    `${name(player)} posts the small blind, ${stake(chips)}.`,
  'poker.postsBig': (player: PlayerId, chips: number) =>
    `${name(player)} posts the big blind, ${stake(chips)}.`,
  'poker.postsMissed': (player: PlayerId, chips: number) =>
    `${name(player)} posts a missed big blind, ${stake(chips)}.`,
  'poker.opens': (player: PlayerId) => `${name(player)} opens.`,
  'poker.folds': (player: PlayerId) => `${name(player)} folds.`,
  'poker.checks': (player: PlayerId) => `${name(player)} checks.`,
  'poker.calls': (player: PlayerId, chips: number, allIn: boolean) =>
    allIn ? `${name(player)} calls ${stake(chips)}, all-in.` : `${name(player)} calls ${stake(chips)}.`,
  'poker.bets': (player: PlayerId, chips: number, allIn: boolean) =>
    allIn ? `${name(player)} bets ${stake(chips)}, all-in.` : `${name(player)} bets ${stake(chips)}.`,
  'poker.raises': (player: PlayerId, chips: number, allIn: boolean) =>
    allIn
      ? `${name(player)} raises to ${stake(chips)}, all-in.`
      : `${name(player)} raises to ${stake(chips)}.`,
  'poker.straddles': (player: PlayerId, chips: number, allIn: boolean) =>
    allIn
      ? `${name(player)} straddles for ${stake(chips)}, all-in.`
      : `${name(player)} straddles for ${stake(chips)}.`,
  'poker.bringsIn': (player: PlayerId, chips: number, allIn: boolean) =>
    allIn
      ? `${name(player)} brings in for ${stake(chips)}, all-in.`
      : `${name(player)} brings in for ${stake(chips)}.`,
  'poker.mustBringIn': (chips: number) => `You open, so bring in for ${stake(chips)} or bet.`,
  'poker.noBringIn': () => 'No bring-in is due.',
  'poker.cannotCheck': (toCall: number) => `You cannot check. Call ${stake(toCall)} or fold.`,
  'poker.nothingToCall': () => 'There is nothing to call. Check instead.',
  'poker.cannotStraddle': () => 'You cannot straddle now.',
  'poker.callOrFold': (toCall: number) => `You cannot raise now. Call ${stake(toCall)} or fold.`,
  'poker.checkOrFold': () => 'You cannot raise now. Check or fold.',
  'poker.potLimitIs': (maxTo: number) => `The pot limit is ${stake(maxTo)}.`,
  'poker.limitIs': (maxTo: number) => `The limit is ${stake(maxTo)}.`,
  'poker.betInstead': () => 'There is no bet to raise. Bet instead.',
  'poker.raiseInstead': () => 'There is a bet already. Raise instead.',
  'poker.openerNeeded': () => 'Say who opens this round first.',
  'poker.noOpenerNeeded': () => 'This round is not waiting for an opener.',
  'poker.notAllIn': () => 'A hand is run again only when everyone is all-in with cards to come.',
  'poker.runsIt': (times: number) =>
    ['The hand is run twice.', 'The hand is run three times.'][times - 2] ?? 'The hand is run once.',
  'poker.thePot': () => 'the pot',
  'poker.mainPot': () => 'the main pot',
  'poker.theSidePot': () => 'the side pot',
  'poker.sidePot': (pot: number) => `side pot ${number(pot)}`,
  'poker.shareOf': (pot: Fact, share: Fact) => `${say(pot)} (${say(share)})`,
  'poker.wins': (player: PlayerId, pot: Fact, chips: number) =>
    `${name(player)} wins ${say(pot)}, ${stake(chips)}.`,
  'poker.getsPart': (player: PlayerId, chips: number) => `${name(player)} gets ${stake(chips)}`,
  'poker.tie': (pot: Fact, parts: Fact) =>
    pot.key === 'poker.thePot'
      ? `A tie for the pot: ${say(parts)}.`
      : `A tie for ${say(pot)}: ${say(parts)}.`,
  'poker.agreedSplit': (pot: Fact, parts: Fact) => `An agreed split of ${say(pot)}: ${say(parts)}.`,
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
