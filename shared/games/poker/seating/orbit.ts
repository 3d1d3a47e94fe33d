import type { PlayerId } from '../../../protocol/view.ts';
import { inHand } from '../lookups.ts';
import type { Hand, Poker } from '../state.ts';
import { isWithin, justBefore } from './ring.ts';
import type { Seat } from './state.ts';

/** A hand has been played out: the blinds go on from it, and those they passed by owe one. A hand without blinds leaves that owing. */
export function moveBlindsOn(game: Poker, { positions, missedBy, blinds }: Hand): void {
  const hadBlinds = blinds.bigBlind > 0;
  for (const seat of [...game.seats, ...game.vacated]) {
    seat.playedLastHand = inHand(game, seat.id) !== undefined;
    if (hadBlinds)
      seat.missedBlinds = !seat.playedLastHand && (seat.missedBlinds || missedBy.includes(seat.id));
  }
  for (const seat of game.seats) if (hadBlinds && seat.playedLastHand) seat.waitsForBigBlind = false;
  const { smallBlindSeat, bigBlindSeat } = positions;
  game.lastPositions = { smallBlindSeat: smallBlindSeat ?? justBefore(bigBlindSeat), bigBlindSeat };
  game.chosenButton = null;
}

/** The button goes back to the first seat, everyone is dealt in, and nobody owes a blind. */
export function restartBlinds(game: Poker): void {
  Object.assign(game, { lastPositions: null, chosenButton: null, vacated: [] });
  for (const seat of game.seats) {
    seat.sittingOut = seat.missedBlinds = seat.waitsForBigBlind = seat.playedLastHand = false;
  }
}

export function rememberPlace(game: Poker, seat: Seat): void {
  const { id, seatNumber, sittingOut, missedBlinds, playedLastHand } = seat;
  game.vacated.push({ id, seatNumber, sittingOut, missedBlinds, playedLastHand });
}

/** Whether the big blind has more players to visit before it reaches `to` than before it reaches `from`. */
function isFurtherFromBlind(game: Poker, from: number, to: number): boolean {
  const blind = (game.hand?.positions ?? game.lastPositions)?.bigBlindSeat;
  if (blind === undefined || game.tournament) return false;
  return game.seats.some(
    ({ seatNumber }) => isWithin(seatNumber, blind, to) && !isWithin(seatNumber, blind, from),
  );
}

/** Where someone who sits down stands with the blinds. Coming back further from them is missing them. */
export function takePlace(
  game: Poker,
  id: PlayerId,
  seatNumber: number,
): Pick<Seat, 'missedBlinds' | 'playedLastHand'> {
  const old = game.vacated.find((place) => place.id === id);
  if (!old) return { missedBlinds: false, playedLastHand: false };
  game.vacated = game.vacated.filter((place) => place !== old);
  return {
    missedBlinds: old.missedBlinds || isFurtherFromBlind(game, old.seatNumber, seatNumber),
    playedLastHand: old.playedLastHand && old.seatNumber === seatNumber,
  };
}
