import type { PlayerId } from '../../../protocol/view.ts';
import type { Members } from '../../../rules/context.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectSeat, isGone } from '../lookups.ts';
import type { Poker, Positions, Seat } from '../state.ts';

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
  const smallBlindSeat = last.bigBlindSeat;
  const isAmongBlinds =
    last.smallBlindSeat === smallBlindSeat ||
    stepsFrom(smallBlindSeat, last.smallBlindSeat) <= stepsFrom(smallBlindSeat, bigBlindSeat);
  const dealerButtonSeat = isAmongBlinds ? seatAt(-1, smallBlindSeat, players) : last.smallBlindSeat;
  return { dealerButtonSeat, smallBlindSeat, bigBlindSeat };
}

/** Leaves out those who wait for the big blind, unless that leaves too few. */
function readyFor(bigBlindSeat: number, willing: Seat[]): Seat[] {
  const ready = willing.filter((seat) => !seat.waitsForBigBlind || seat.seatNumber === bigBlindSeat);
  return ready.length < POKER_LIMITS.fewestPlayers ? willing : ready;
}

function dealTo(players: Seat[], ring: Positions, missed: Seat[]): Deal {
  const positions = players.length === 2 ? headsUp(ring.bigBlindSeat, players) : ring;
  return {
    positions,
    players: clockwiseFrom(positions.dealerButtonSeat, players),
    missedBy: missed.map(({ id }) => id),
  };
}

/** A tournament deals to those sitting out too, so that nobody dodges the blinds. */
function wantsCards(game: Poker, seat: Seat, members: Members): boolean {
  return seat.stack > 0 && (!seat.sittingOut || game.tournament !== null) && !isGone(seat, members);
}

/** Who would be dealt in now, and where the button and blinds would be. Null with too few players. */
export function nextDeal(game: Poker, members: Members): Deal | null {
  const willing = game.seats.filter((seat) => wantsCards(game, seat, members));
  const [first] = willing;
  if (!first || willing.length < POKER_LIMITS.fewestPlayers) return null;
  const last = game.lastPositions;
  if (!last || game.chosenButton !== null) {
    const placed = fromButton(game.chosenButton ?? first.seatNumber, willing);
    return dealTo(readyFor(placed.bigBlindSeat, willing), placed, []);
  }

  const bigBlindSeat = seatAt(1, last.bigBlindSeat, willing);
  const players = readyFor(bigBlindSeat, willing);
  const isPassed = ({ seatNumber }: Seat): boolean =>
    seatNumber === last.bigBlindSeat ||
    stepsFrom(last.bigBlindSeat, seatNumber) < stepsFrom(last.bigBlindSeat, bigBlindSeat);
  const missed = game.tournament ? [] : game.seats.filter((seat) => seat.sittingOut && isPassed(seat));
  return dealTo(players, following(last, bigBlindSeat, players), missed);
}

/** Seats everyone from 1 in this order. The blinds go on from the players who last posted them. */
export function arrangeSeats(game: Poker, order: PlayerId[], members: Members): void {
  const { lastPositions: last, chosenButton } = game;
  const movedTo = (id?: PlayerId): number | null => (id === undefined ? null : order.indexOf(id) + 1);
  const occupant = (seatNumber?: number): PlayerId | undefined =>
    game.seats.find((seat) => seat.seatNumber === seatNumber)?.id;
  const dealerSeat = movedTo(nextDeal(game, members)?.players.at(-1)?.id);
  const smallBlindSeat = movedTo(occupant(last?.smallBlindSeat)) ?? dealerSeat;
  const bigBlindSeat = movedTo(occupant(last?.bigBlindSeat));
  game.seats = order.map((id, index) => ({ ...expectSeat(game, id), seatNumber: index + 1 }));
  if (last && chosenButton === null && smallBlindSeat !== null && bigBlindSeat !== null) {
    game.lastPositions = { ...last, smallBlindSeat, bigBlindSeat };
  } else if (last || chosenButton !== null) {
    // The new order has no vacant seat for a dead small blind, so the blinds follow the dealer.
    Object.assign(game, { lastPositions: null, chosenButton: dealerSeat });
  }
}

/** A dead button or blind cannot stay on a seat that the table no longer has. */
export function keepButtonOnTable(game: Poker): void {
  const { lastPositions: last, chosenButton, settings } = game;
  if (chosenButton !== null) game.chosenButton = Math.min(chosenButton, settings.maxSeats);
  if (!last) return;
  last.smallBlindSeat = Math.min(last.smallBlindSeat, settings.maxSeats);
  last.bigBlindSeat = Math.min(last.bigBlindSeat, settings.maxSeats);
}
