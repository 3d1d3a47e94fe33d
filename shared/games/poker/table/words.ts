import type { PlayerId } from '../../../protocol/view.ts';
import type { Fact } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ name, number, plural, list, say, stake }) => ({
  'poker.name': () => 'Poker Chips',
  // @wc-context: wins a prize
  'poker.takes': (player: PlayerId, prize: Fact) => `${name(player)} takes ${say(prize)}.`,
  // @wc-context: buys more chips
  'poker.buys': (player: PlayerId, purchase: Fact) => `${name(player)} takes ${say(purchase)}.`,
  'poker.hasNoSeat': () => 'That player has no seat at this table.',
  'poker.notSeated': () => 'Take a seat first.',
  'poker.noActiveHand': () => 'No hand is being played.',
  'poker.handInProgress': () => 'Finish or cancel this hand first.',
  'poker.chipsOutOfRange': (least: number, chips: number) =>
    `Enter a whole number of chips from ${number(least)} to ${number(chips)}.`,
  'poker.sentence': (told: Fact) => `${say(told)}.`,
  'poker.bigBlindNotDouble': () =>
    'The big blind must be twice the small blind, unless you turn on custom blinds.',
  'poker.bigBlindTooSmall': () => 'The big blind cannot be less than the small blind.',
  'poker.highSeatTaken': (highest: number) => `Seat ${number(highest)} is taken. Rearrange the seats first.`,
  'poker.endedValueStays': () => 'This night has ended, so its chip value stays. Undo that first.',
  'poker.changedSettings': (by: PlayerId) => `${name(by)} changed the settings.`,
  'poker.openedTable': (by: PlayerId) => `${name(by)} opened the table.`,
  'poker.resetTable': (by: PlayerId) =>
    `${name(by)} reset the table. The button starts again from the first seat. Stacks and the ledger are kept.`,
  'poker.endedNight': (by: PlayerId) => `${name(by)} ended the night.`,
  'poker.nightNotEnded': () => 'End the night first.',
  'poker.sameTableAgain': () => 'Same table again, with an empty ledger.',
  'poker.parts': (parts: Fact[]) => parts.map(say).join(', '),
  'poker.blinds': (small: number, big: number) => `${stake(small)}/${stake(big)}`,
  'poker.ante': (chips: number) => `ante ${stake(chips)}`,
  'poker.bigBlindAnte': (chips: number) => `big-blind ante ${stake(chips)}`,
  'poker.blindsAre': (blinds: Fact) => `Blinds are ${say(blinds)}.`,
  'poker.chipsAreReal': () => 'The table plays with real chips.',
  'poker.chipsAreVirtual': () => 'The phones keep the chips.',
  'poker.seatsAre': (seats: number) => `The table has ${number(seats)} seats.`,
  'poker.buyInIs': (chips: number) => `The usual buy-in is ${stake(chips)}.`,
  'poker.hostDeals': () => 'The host deals and awards.',
  'poker.anyoneDeals': () => 'Anyone seated may deal and award.',
  'poker.roundsAdvance': () => 'Betting rounds move on by themselves.',
  'poker.dealerAdvances': () => 'The dealer moves each betting round on.',
  'poker.bettingIs': (limit: string) =>
    ({ 'pot-limit': 'Betting is pot-limit.', 'fixed-limit': 'Betting is fixed-limit.' })[limit] ??
    'Betting is no-limit.',
  'poker.straddlesOn': () => 'Straddles are allowed.',
  'poker.straddlesOff': () => 'No straddles.',
  'poker.approvalOn': () => 'Rebuys need the host’s approval.',
  'poker.approvalOff': () => 'Rebuys need no approval.',
  'poker.oneGame': () => 'The table plays one game.',
  'poker.dealerChooses': () => 'Whoever deals picks the game.',
  'poker.mixIs': (games: Fact[]) => `The game changes each orbit: ${list(games.map(say))}.`,
  'poker.bombPotsOn': () => 'Bomb pots are allowed.',
  'poker.bombPotsOff': () => 'No bomb pots.',
  'poker.runItTwiceOn': () => 'An all-in can be run twice.',
  'poker.runItTwiceOff': () => 'An all-in is run once.',
  'poker.stake': (stake: string) =>
    ({
      smallBet: 'The small bet',
      bigBet: 'The big bet',
      leastBet: 'The least bet',
      bringIn: 'The bring-in',
      studAnte: 'The ante without blinds',
      bombAnte: 'A bomb pot’s ante',
    })[stake] ?? 'The smallest chip',
  'poker.stakeIs': (which: Fact, chips: number) => `${say(which)} is ${stake(chips)}.`,
  'poker.stakeFollowsBlinds': (stake: Fact) => `${say(stake)} follows the blinds.`,
  'poker.capIs': (bets: number) => `A fixed-limit round allows ${plural(bets, ['# bet', '# bets'])}.`,
  'poker.noCap': () => 'A fixed-limit round has no cap.',
  'poker.betsOutOfOrder': () => 'The small bet must be at least the bring-in, and at most the big bet.',
  'poker.mixTooShort': (fewest: number) => `A mix needs at least ${number(fewest)} games.`,
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
