import type { PlayerId } from '../../../protocol/view.ts';
import { expectSeat } from '../lookups.ts';
import type { Poker } from '../state.ts';
import { sumOf } from '../sums.ts';
import { clockwiseFrom, justBefore } from './ring.ts';
import type { LastBlinds, Seat } from './state.ts';

/** Whether these seats, listed clockwise, are still clockwise in `order`. */
function keepTheirOrder(seats: Seat[], order: PlayerId[]): boolean {
  const places = seats.map(({ id }) => order.indexOf(id));
  return places.filter((place, index) => place < (places.at(index - 1) ?? 0)).length <= 1;
}

/**
 * A new order does not say who got up, so this takes the likeliest group to have kept their chairs.
 * `due` lists everyone in the order that the big blind would have reached them.
 */
function whoStayedPut(due: Seat[], order: PlayerId[], saidToMove: PlayerId[]): Seat[] {
  // Each reason outweighs all those after it, for a whole table.
  const weightOf = (seat: Seat): number =>
    (seat.playedLastHand ? 10_000 : 0) +
    (saidToMove.includes(seat.id) ? 0 : 100) +
    (seat === due.at(-1) ? 3 : seat === due[0] ? 2 : 1);
  let groups: Seat[][] = [[]];
  for (const seat of due) {
    const longer = groups.map((group) => [...group, seat]);
    groups = [...groups, ...longer.filter((group) => keepTheirOrder(group, order))];
  }
  return groups.reduce((best, group) => (sumOf(group, weightOf) > sumOf(best, weightOf) ? group : best));
}

/** Whether the shorter way to a player's new chair took them back past the big blind. */
function jumpedTheBlind(id: PlayerId, dueBefore: Seat[], dueAfter: Seat[]): boolean {
  const playing = dueBefore.filter((seat) => seat.playedLastHand).map((seat) => seat.id);
  const delay =
    dueAfter.filter((seat) => playing.includes(seat.id)).findIndex((seat) => seat.id === id) -
    playing.indexOf(id);
  return delay > 1 && 2 * delay >= playing.length - 1;
}

/** The blinds keep their place among the players who stayed put. */
function carryBlinds(game: Poker, last: LastBlinds, before: Seat[], saidToMove: PlayerId[]): void {
  const order = game.seats.map(({ id }) => id);
  const due = clockwiseFrom(last.bigBlindSeat, before);
  const stayed = whoStayedPut(due, order, saidToMove);
  const newPlace = (place: number): number => {
    const occupant = stayed.find(({ seatNumber }) => seatNumber === place);
    const next = occupant ?? clockwiseFrom(place, stayed)[0];
    if (!next) return place;
    const { seatNumber } = expectSeat(game, next.id);
    return occupant ? seatNumber : justBefore(seatNumber);
  };
  const bigBlindSeat = newPlace(last.bigBlindSeat);
  game.lastPositions = { smallBlindSeat: newPlace(last.smallBlindSeat), bigBlindSeat };
  for (const place of game.vacated) place.seatNumber = newPlace(place.seatNumber);

  const canMissBlinds = !game.tournament && game.chosenButton === null;
  for (const { id } of due.filter((seat) => !stayed.includes(seat))) {
    const seat = expectSeat(game, id);
    seat.playedLastHand = false;
    seat.missedBlinds ||= canMissBlinds && jumpedTheBlind(id, due, clockwiseFrom(bigBlindSeat, game.seats));
  }
}

/** Seats everyone from 1 in this order. A button that the host has placed stays with its player. */
export function arrangeSeats(game: Poker, order: PlayerId[], saidToMove: PlayerId[]): void {
  const { seats: before, lastPositions, chosenButton } = game;
  game.seats = order.map((id, index) => ({ ...expectSeat(game, id), seatNumber: index + 1 }));
  if (lastPositions) carryBlinds(game, lastPositions, before, saidToMove);
  const dealer = chosenButton === null ? undefined : clockwiseFrom(chosenButton, before).at(-1);
  if (dealer) game.chosenButton = expectSeat(game, dealer.id).seatNumber;
}
