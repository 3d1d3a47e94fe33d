import type { PlayerId } from '../../protocol/view.ts';
import type { Company } from '../../room/game.ts';
import { POKER_LIMITS } from './limits.ts';
import { isGone } from './lookups.ts';
import type { Poker, Positions, Seat } from './state.ts';

export interface Deal {
  positions: Positions;
  /** Clockwise from the button's left. */
  players: Seat[];
  /** Sitting out while a blind goes past them. */
  missedBy: PlayerId[];
}

/** From 1 for the next seat clockwise, to a whole lap for the same seat. */
function stepsFrom(from: number, to: number): number {
  return ((to - from + POKER_LIMITS.seats - 1) % POKER_LIMITS.seats) + 1;
}

function clockwiseFrom(seatNumber: number, seats: readonly Seat[]): Seat[] {
  return seats.toSorted((a, b) => stepsFrom(seatNumber, a.seatNumber) - stepsFrom(seatNumber, b.seatNumber));
}

/** The seat of the player that many places to the left, or to the right if negative. */
function seatAt(places: number, from: number, seats: readonly Seat[]): number {
  const others = clockwiseFrom(from, seats).filter(({ seatNumber }) => seatNumber !== from);
  return others.at(places > 0 ? places - 1 : places)?.seatNumber ?? from;
}

function headsUp(bigBlindSeat: number, players: Seat[]): Positions {
  const other = seatAt(1, bigBlindSeat, players);
  return { dealerButtonSeat: other, smallBlindSeat: other, bigBlindSeat };
}

function fromButton(button: number, players: Seat[]): Positions {
  const next = seatAt(1, button, players);
  if (players.length === 2) return headsUp(next, players);
  return { dealerButtonSeat: button, smallBlindSeat: next, bigBlindSeat: seatAt(2, button, players) };
}

function following(last: Positions, bigBlindSeat: number, players: Seat[]): Positions {
  if (players.length === 2) return headsUp(bigBlindSeat, players);
  const smallBlindSeat = last.bigBlindSeat;
  const isAmongBlinds =
    last.smallBlindSeat === smallBlindSeat ||
    stepsFrom(smallBlindSeat, last.smallBlindSeat) <= stepsFrom(smallBlindSeat, bigBlindSeat);
  const dealerButtonSeat = isAmongBlinds ? seatAt(-1, smallBlindSeat, players) : last.smallBlindSeat;
  return { dealerButtonSeat, smallBlindSeat, bigBlindSeat };
}

/** A tournament deals to those sitting out too, so that nobody dodges the blinds. */
export function wantsCards(game: Poker, seat: Seat, company: Company): boolean {
  return seat.stack > 0 && (!seat.sittingOut || game.tournament !== null) && !isGone(seat, company);
}

/** Who would be dealt in now, and where the button and blinds would be. Null with too few players. */
export function nextDeal(game: Poker, company: Company): Deal | null {
  const willing = game.seats.filter((seat) => wantsCards(game, seat, company));
  const [first] = willing;
  if (!first || willing.length < POKER_LIMITS.fewestPlayers) return null;
  const last = game.lastPositions;
  if (!last || game.chosenButton !== null) {
    const positions = fromButton(game.chosenButton ?? first.seatNumber, willing);
    return { positions, players: clockwiseFrom(positions.dealerButtonSeat, willing), missedBy: [] };
  }

  const bigBlindSeat = seatAt(1, last.bigBlindSeat, willing);
  const ready = willing.filter((seat) => !seat.waitsForBigBlind || seat.seatNumber === bigBlindSeat);
  const players = ready.length < POKER_LIMITS.fewestPlayers ? willing : ready;
  const positions = following(last, bigBlindSeat, players);
  const isPassed = ({ seatNumber }: Seat): boolean =>
    seatNumber === last.bigBlindSeat ||
    stepsFrom(last.bigBlindSeat, seatNumber) < stepsFrom(last.bigBlindSeat, bigBlindSeat);
  const missed = game.tournament ? [] : game.seats.filter((seat) => seat.sittingOut && isPassed(seat));
  return {
    positions,
    players: clockwiseFrom(positions.dealerButtonSeat, players),
    missedBy: missed.map(({ id }) => id),
  };
}

/** A dead button or blind cannot stay on a seat that the table no longer has. */
export function keepButtonOnTable(game: Poker): void {
  const { lastPositions: last, chosenButton, settings } = game;
  if (chosenButton !== null) game.chosenButton = Math.min(chosenButton, settings.maxSeats);
  if (!last) return;
  last.smallBlindSeat = Math.min(last.smallBlindSeat, settings.maxSeats);
  last.bigBlindSeat = Math.min(last.bigBlindSeat, settings.maxSeats);
}
