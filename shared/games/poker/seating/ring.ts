import { POKER_LIMITS } from '../limits.ts';

interface Placed {
  seatNumber: number;
}

/** Clockwise, up to a whole lap for the same seat. */
export function stepsFrom(from: number, to: number): number {
  return (to - from + POKER_LIMITS.seats) % POKER_LIMITS.seats || POKER_LIMITS.seats;
}

/** Clockwise after `from`, up to and including `to`. */
export function isWithin(seatNumber: number, from: number, to: number): boolean {
  return stepsFrom(from, seatNumber) <= stepsFrom(from, to);
}

export function clockwiseFrom<Item extends Placed>(seatNumber: number, seats: readonly Item[]): Item[] {
  return seats.toSorted((a, b) => stepsFrom(seatNumber, a.seatNumber) - stepsFrom(seatNumber, b.seatNumber));
}

/** The seat of the player that many places to the left, or to the right if negative. */
export function seatAt(places: number, from: number, seats: readonly Placed[]): number {
  const others = clockwiseFrom(from, seats).filter(({ seatNumber }) => seatNumber !== from);
  return others.at(places > 0 ? places - 1 : places)?.seatNumber ?? from;
}

/** The place between a seat and the one on its right. */
export function justBefore(seatNumber: number): number {
  return seatNumber - 0.5;
}
