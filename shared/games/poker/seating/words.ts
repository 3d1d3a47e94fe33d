import type { PlayerId } from '../../../protocol/view.ts';
import type { Fact } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ name, number, say, stake }) => ({
  'poker.buttonPassedOn': (player: PlayerId, other: PlayerId) =>
    `${name(player)} is not in the next hand, so ${name(other)} deals it.`,
  'poker.buttonGoes': (player: PlayerId) => `The button goes to ${name(player)}.`,
  'poker.buttonWaits': (player: PlayerId) => `The button waits at ${name(player)}’s seat.`,
  'poker.invalidSeat': (maxSeats: number) => `This table has seats 1 to ${number(maxSeats)}.`,
  'poker.seatTaken': (wanted: number) => `Seat ${number(wanted)} is taken. Pick another.`,
  'poker.sitsOutLater': (player: PlayerId) => `${name(player)} sits out from the next hand.`,
  'poker.sitsOut': (player: PlayerId) => `${name(player)} sits out.`,
  'poker.sitsIn': (player: PlayerId) => `${name(player)} sits back in.`,
  'poker.satOutLater': (by: PlayerId, player: PlayerId) =>
    `${name(by)} sat ${name(player)} out from the next hand.`,
  'poker.satOut': (by: PlayerId, player: PlayerId) => `${name(by)} sat ${name(player)} out.`,
  'poker.satIn': (by: PlayerId, player: PlayerId) => `${name(by)} sat ${name(player)} back in.`,
  'poker.alreadySeated': (seatNumber: number) => `You are in seat ${number(seatNumber)} already.`,
  'poker.waitsForSeat': (player: PlayerId) => `${name(player)} is waiting for a seat.`,
  'poker.stoppedWaiting': (player: PlayerId) => `${name(player)} stopped waiting for a seat.`,
  'poker.leavesTable': (player: PlayerId) => `${name(player)} leaves the table.`,
  'poker.invalidOrder': () => 'List everyone at the table once, clockwise.',
  'poker.rearrangedSeats': (host: PlayerId) => `${name(host)} rearranged the seats.`,
  'poker.seatFreed': (player: PlayerId, seatNumber: number) =>
    `${name(player)} is away with no chips, so seat ${number(seatNumber)} is free.`,
  'poker.sitsDownAsking': (player: PlayerId, seatNumber: number, chips: number) =>
    `${name(player)} sits down in seat ${number(seatNumber)} and asks for ${stake(chips)}.`,
  'poker.sitsDown': (player: PlayerId, seatNumber: number, amount: Fact) =>
    `${name(player)} sits down in seat ${number(seatNumber)} with ${say(amount)}.`,
  'poker.sitsLeftOf': (player: PlayerId, neighbour: PlayerId) =>
    `${name(player)} sits on ${name(neighbour)}’s left.`,
  'poker.chairIsSettled': () => 'You have been dealt in already. Ask the host to rearrange the seats.',
  'poker.pickNeighbour': () => 'Pick the player on your right.',
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
