import type { PlayerId } from '../../protocol/view.ts';
import type { Words } from '../../text/wording.ts';

export const words = (({ name, number, typed }) => ({
  'poker.name': () => 'Poker Chips',
  'poker.paymentNotFound': () => 'That payment is not due any more.',
  'poker.tooManyPayments': (paymentsPerNight: number) =>
    `One night keeps at most ${number(paymentsPerNight)} payments.`,
  'poker.paymentsMade': (currency: string) =>
    `Payments have been made in ${typed(currency)}, so it stays. Untick them first.`,
  'poker.chipsNotConserved': () => 'The chips would not add up, so nothing was changed.',
  'poker.bettingClosed': () => 'This betting round is over.',
  'poker.playerNotActive': () => 'That player has no bet left to make.',
  'poker.notYourTurn': (player: PlayerId) => `It is ${name(player)}'s turn.`,
  'poker.enteredBy': (line: string, by: PlayerId) => `${typed(line)} Entered by ${name(by)}.`,
  'poker.foldedHand': (by: PlayerId, player: PlayerId) => `${name(by)} folded ${name(player)}'s hand.`,
  'poker.priceChanged': (price: number) => `A call now costs ${number(price)}.`,
  'poker.everyoneAntes': (ante: number) => `Everyone antes ${number(ante)}.`,
  'poker.posts': (player: PlayerId, what: string, bet: number) =>
    `${name(player)} posts ${typed(what)}, ${number(bet)}.`,
  'poker.antesTable': (player: PlayerId, deadChips: number) =>
    `${name(player)} antes ${number(deadChips)} for the table.`,
  'poker.handDealt': (handsPlayed: number) => `Hand ${number(handsPlayed)} is dealt.`,
  'poker.notEnoughPlayers': (fewestPlayers: number) =>
    `A hand needs ${number(fewestPlayers)} seated players with chips.`,
  'poker.alreadyShowdown': () => 'This is the showdown. Pick the winners.',
  'poker.nameWinnersEach': () => 'Name the winners of each pot, once.',
  'poker.seatEmpty': (seatNumber: number) => `Nobody is in seat ${number(seatNumber)}.`,
  'poker.roundNotComplete': () => 'The betting round is not over yet.',
  'poker.notShowdown': () => 'The hand has not reached the showdown.',
  'poker.awardedBy': (by: PlayerId) => `Awarded by ${name(by)}.`,
  'poker.misdealCancelledHand': (by: PlayerId) =>
    `Misdeal: ${name(by)} cancelled the hand, and every bet goes back.`,
  'poker.skippedShowdown': (by: PlayerId) => `${name(by)} skipped to the showdown.`,
  'poker.bet': (minTo: number) => `Bet ${number(minTo)}.`,
  'poker.betWholeNumber': (minTo: number, maxTo: number) =>
    `Bet a whole number from ${number(minTo)} to ${number(maxTo)}.`,
  'poker.raiseTo': (minTo: number) => `Raise to ${number(minTo)}.`,
  'poker.raiseWholeNumber': (minTo: number, maxTo: number) =>
    `Raise to a whole number from ${number(minTo)} to ${number(maxTo)}.`,
  'poker.nameEachWinner': () => 'Name each winner of a pot once.',
  'poker.notEligible': () => 'That player cannot win this pot. Pick someone who is in it.',
  'poker.giveEachWinner': (amount: number) =>
    `Give each winner whole chips that add up to ${number(amount)}.`,
  'poker.takesBackNobody': (player: PlayerId, returned: number) =>
    `${name(player)} takes back ${number(returned)} that nobody called.`,
  'poker.showdown': () => 'Showdown.',
  'poker.dealThe': (street: string) => `Deal the ${typed(street)}.`,
  'poker.noRequest': () => 'No rebuy is waiting for an answer.',
  'poker.asksMoreChips': (player: PlayerId, chips: number) =>
    `${name(player)} asks for ${number(chips)} more chips.`,
  'poker.takes': (player: PlayerId, addChips: string) => `${name(player)} takes ${typed(addChips)}.`,
  'poker.noLongerAsks': (player: PlayerId, takeRequest: number) =>
    `${name(player)} no longer asks for ${number(takeRequest)}.`,
  'poker.approved': (player: PlayerId, by: PlayerId, addChips: string) =>
    `${name(player)}: ${name(by)} approved ${typed(addChips)}.`,
  'poker.turnedDownChips': (player: PlayerId, by: PlayerId, chips: number) =>
    `${name(player)}: ${name(by)} turned down ${number(chips)} chips.`,
  'poker.entered': (player: PlayerId, by: PlayerId, bought: string) =>
    `${name(player)}: ${name(by)} entered ${typed(bought)}.`,
  'poker.playerNotFound': () => 'That player is not in this game.',
  'poker.enteredBuy': (player: PlayerId, by: PlayerId, withPrice: string) =>
    `${name(player)}: ${name(by)} entered a buy-in of ${typed(withPrice)}.`,
  'poker.nightEnded': () => 'This night has ended.',
  'poker.tournamentOver': () => 'This tournament is over.',
  'poker.rebuysClosed': () => 'Rebuys are closed.',
  'poker.entryClosed': () => 'It is too late to enter this tournament.',
  'poker.tableFull': (maxSeats: number) => `All ${number(maxSeats)} seats are taken.`,
  'poker.tournamentRunning': () => 'In a tournament, chips can only move between players.',
  'poker.tookOffTable': (by: PlayerId, player: PlayerId) => `${name(by)} took ${name(player)} off the table.`,
  'poker.handInProgress': () => 'Chips stay on the table until this hand ends.',
  'poker.invalidMove': () => 'A move is between two different players.',
  'poker.everyoneStartsSame': () => 'Everyone starts with the same stack.',
  'poker.confirmationRequired': () => 'A hand is being played. Confirm the change.',
  'poker.setStack': (by: PlayerId, player: PlayerId, newStack: number, entry: string) =>
    `${name(by)} set ${name(player)}'s stack to ${number(newStack)}: ${typed(entry)}.`,
  'poker.tooManyChips': (chips: number) => `One night's buy-ins come to at most ${number(chips)} chips.`,
  'poker.playerOnly': (behind: number) => `That player has only ${number(behind)}.`,
  'poker.forfeits': (player: PlayerId, inChips: string) => `${name(player)} forfeits ${typed(inChips)}.`,
  'poker.cashesOut': (player: PlayerId, inChips: string) => `${name(player)} cashes out ${typed(inChips)}.`,
  'poker.leaving': () => 'That seat is cashing out. Wait for this hand to end.',
  'poker.stillIn': () => 'A tournament rebuy is for someone who has gone out.',
  'poker.tournamentStack': (startingStack: number) => `This tournament's stack is ${number(startingStack)}.`,
  'poker.playerNoSeat': () => 'That player has no seat at this table.',
  'poker.notSeated': () => 'Take a seat first.',
  'poker.noActiveHand': () => 'No hand is being played.',
  'poker.finishOrCancel': () => 'Finish or cancel this hand first.',
  'poker.enterWholeNumber': (least: number, chips: number) =>
    `Enter a whole number of chips from ${number(least)} to ${number(chips)}.`,
  'poker.handNotFound': () => 'Only a hand that was paid tonight can be corrected.',
  'poker.noChange': () => 'That is how the hand was paid.',
  'poker.tooManyCorrections': (correctionsPerNight: number) =>
    `One night keeps ${number(correctionsPerNight)} corrections.`,
  'poker.changesWhoIsOut': () => 'That would change who is out of the tournament. Undo to that hand instead.',
  'poker.correctedWinnerHand': (by: PlayerId, count: number) =>
    `${name(by)} corrected the winner of hand ${number(count)}.`,
  'poker.gets': (player: PlayerId, inChips: string) => `${name(player)} gets ${typed(inChips)}.`,
  'poker.getsLedger': (player: PlayerId, inChips: string, abs: number) =>
    `${name(player)} gets ${typed(inChips)}, ${number(abs)} of it in the ledger.`,
  'poker.givesBack': (player: PlayerId, inChips: string) => `${name(player)} gives back ${typed(inChips)}.`,
  'poker.givesBackLedger': (player: PlayerId, inChips: string, abs: number) =>
    `${name(player)} gives back ${typed(inChips)}, ${number(abs)} of it in the ledger.`,
  'poker.paymentsMade2': (currency: string, describeValue: string) =>
    `Payments have been made in ${typed(currency)}, so ${typed(describeValue)}.`,
  'poker.notUndoable': (nightsInView: number) => `Undo goes back at most ${number(nightsInView)} nights.`,
  'poker.alreadyPlaying': () => 'Play has begun. End the night and start the same table again first.',
  'poker.everyoneStarts': (withPrice: string) => `Everyone starts with ${typed(withPrice)}.`,
  'poker.notHost': () => 'Only the host or the two players can tick or untick a payment.',
  'poker.noSuchNight': () => 'There is no such night.',
  'poker.tickedOff': (inWords: string, by: PlayerId) => `${typed(inWords)}. Ticked off by ${name(by)}.`,
  'poker.earlierNightTicked': (inWords: string, by: PlayerId) =>
    `${typed(inWords)} for an earlier night. Ticked off by ${name(by)}.`,
  'poker.paymentNotTicked': () => 'That payment is not ticked off.',
  'poker.unticked': (by: PlayerId, inWords: string) => `${name(by)} unticked “${typed(inWords)}”.`,
  'poker.tooMuchMoney': () => 'That is too much money for one chip. Use more chips.',
  'poker.line': (describeValue: string) => `${typed(describeValue)}.`,
  'poker.chipsNoMoney': () => 'Chips have no money value.',
  'poker.notNextHand': (player: PlayerId, other: PlayerId) =>
    `${name(player)} is not in the next hand, so ${name(other)} deals it.`,
  'poker.buttonGoes': (player: PlayerId) => `The button goes to ${name(player)}.`,
  'poker.buttonWaitsSeat': (player: PlayerId) => `The button waits at ${name(player)}’s seat.`,
  'poker.invalidSeat': (maxSeats: number) => `This table has seats 1 to ${number(maxSeats)}.`,
  'poker.seatTaken': (wanted: number) => `Seat ${number(wanted)} is taken. Pick another.`,
  'poker.sitsOutFrom': (player: PlayerId) => `${name(player)} sits out from the next hand.`,
  'poker.sitsOut': (player: PlayerId) => `${name(player)} sits out.`,
  'poker.sitsBack': (player: PlayerId) => `${name(player)} sits back in.`,
  'poker.satOutFrom': (by: PlayerId, player: PlayerId) =>
    `${name(by)} sat ${name(player)} out from the next hand.`,
  'poker.satOut': (by: PlayerId, player: PlayerId) => `${name(by)} sat ${name(player)} out.`,
  'poker.satBack': (by: PlayerId, player: PlayerId) => `${name(by)} sat ${name(player)} back in.`,
  'poker.alreadySeated': (seatNumber: number) => `You are in seat ${number(seatNumber)} already.`,
  'poker.waitingSeat': (player: PlayerId) => `${name(player)} is waiting for a seat.`,
  'poker.stoppedWaitingSeat': (player: PlayerId) => `${name(player)} stopped waiting for a seat.`,
  'poker.leavesTable': (player: PlayerId) => `${name(player)} leaves the table.`,
  'poker.invalidOrder': () => 'List everyone at the table once, clockwise.',
  'poker.rearrangedSeats': (host: PlayerId) => `${name(host)} rearranged the seats.`,
  'poker.awayNoChips': (player: PlayerId, seatNumber: number) =>
    `${name(player)} is away with no chips, so seat ${number(seatNumber)} is free.`,
  'poker.sitsDownSeat': (player: PlayerId, seatNumber: number, chips: number) =>
    `${name(player)} sits down in seat ${number(seatNumber)} and asks for ${number(chips)}.`,
  'poker.sitsDownSeat2': (player: PlayerId, seatNumber: number, withPrice: string) =>
    `${name(player)} sits down in seat ${number(seatNumber)} with ${typed(withPrice)}.`,
  'poker.bigBlindMust': () =>
    'The big blind must be twice the small blind, unless you turn on custom blinds.',
  'poker.bigBlindCannot': () => 'The big blind cannot be less than the small blind.',
  'poker.seatTakenRearrange': (highest: number) =>
    `Seat ${number(highest)} is taken. Rearrange the seats first.`,
  'poker.nightEndedIts': () => 'This night has ended, so its chip value stays. Undo that first.',
  'poker.changedSettings': (by: PlayerId) => `${name(by)} changed the settings.`,
  'poker.openedTable': (by: PlayerId) => `${name(by)} opened the table.`,
  'poker.resetTableButton': (by: PlayerId) =>
    `${name(by)} reset the table. The button starts again from the first seat. Stacks and the ledger are kept.`,
  'poker.endedNight': (by: PlayerId) => `${name(by)} ended the night.`,
  'poker.nightNotEnded': () => 'End the night first.',
  'poker.sameTableAgain': () => 'Same table again, with an empty ledger.',
  'poker.scheduleStartsEnds': () => 'A schedule starts and ends with blinds, not with a break.',
  'poker.payoutsMustAdd': () => 'The payouts must add up to 100%.',
  'poker.noTournament': () => 'This is a cash game.',
  'poker.changedTournamentSchedule': (by: PlayerId) =>
    `${name(by)} changed the tournament’s schedule or payouts.`,
  'poker.setUpTournament': (by: PlayerId) => `${name(by)} set up a tournament.`,
  'poker.madeCashGame': (by: PlayerId) => `${name(by)} made this a cash game.`,
  'poker.noSuchLevel': (action: string) => `There is no ${typed(action)} level.`,
  'poker.setClock': (by: PlayerId) => `${name(by)} set the clock.`,
  'poker.notStarted': () => 'The tournament has not started.',
  'poker.playersAgreedChop': () => 'The players agreed a chop.',
  'poker.tournamentOver2': () => 'The tournament is over.',
  'poker.clockRunning': () => 'The clock is running.',
  'poker.clockPaused': () => 'The clock is paused.',
  'poker.levelBlindsFrom': (levelNumber: number, describeBlinds: string) =>
    `Level ${number(levelNumber)}: blinds are ${typed(describeBlinds)} from the next hand.`,
  'poker.breakMin': (minutes: number) => `A break of ${number(minutes)} min.`,
  'poker.oneMinuteLeft': () => 'One minute left in this break.',
  'poker.oneMinuteLeftLevel': () => 'One minute left in this level.',
  'poker.isOut': (player: PlayerId) => `${name(player)} is out.`,
  'poker.invalidChop': (total: string) => `Give each player still in a share, adding up to ${typed(total)}.`,
  'poker.playTournamentOut': () => 'Play the tournament out, or agree a chop.',
  'poker.finishesPlaceWins': (player: PlayerId, place: number, describeAmount: string) =>
    `${name(player)} finishes in place ${number(place)} and wins ${typed(describeAmount)}.`,
  'poker.enteredBuyIns': (by: PlayerId) => `${name(by)} entered buy-ins and cash-outs again.`,
  'poker.nothingEntered': (player: PlayerId, stack: number) =>
    `${name(player)} has ${number(stack)}, so nothing was entered.`,
})) satisfies Words;

declare module '../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
