import type { PlayerId } from '../../../protocol/view.ts';
import type { Members } from '../../../rules/context.ts';
import { POKER_LIMITS } from '../limits.ts';
import { isGone } from '../lookups.ts';
import type { Poker } from '../state.ts';
import { nextGame } from '../variants/choice.ts';
import { forcedIn } from '../variants/variants.ts';
import { clockwiseFrom, isWithin, seatAt } from './ring.ts';
import type { LastBlinds, Positions, Seat } from './state.ts';
import { hasRealChips } from '../real-chips/table.ts';

export interface Deal {
  positions: Positions;
  /** Clockwise from the button's left. */
  players: Seat[];
  /** Not playing while a blind goes past their place. */
  missedBy: PlayerId[];
}

/** Where the button and blinds fall, whether or not there is a seat there. */
type Places = Record<keyof Positions, number>;

function headsUp(bigBlindSeat: number, players: Seat[]): Places {
  const other = seatAt(1, bigBlindSeat, players);
  return { dealerButtonSeat: other, smallBlindSeat: other, bigBlindSeat };
}

function fromButton(button: number, players: Seat[]): Places {
  const next = seatAt(1, button, players);
  if (players.length === 2) return headsUp(next, players);
  return { dealerButtonSeat: button, smallBlindSeat: next, bigBlindSeat: seatAt(2, button, players) };
}

function following(last: LastBlinds, bigBlindSeat: number, players: Seat[]): Places {
  const smallBlindSeat = last.bigBlindSeat;
  const isAmongBlinds =
    last.smallBlindSeat === smallBlindSeat || isWithin(last.smallBlindSeat, smallBlindSeat, bigBlindSeat);
  const dealerButtonSeat = isAmongBlinds ? seatAt(-1, smallBlindSeat, players) : last.smallBlindSeat;
  return { dealerButtonSeat, smallBlindSeat, bigBlindSeat };
}

/** Leaves out those who wait, unless that leaves too few. */
function without(players: Seat[], waits: (seat: Seat) => boolean): Seat[] {
  const ready = players.filter((seat) => !waits(seat));
  return ready.length < POKER_LIMITS.fewestPlayers ? players : ready;
}

function readyFor(bigBlindSeat: number, willing: Seat[]): Seat[] {
  return without(willing, (seat) => seat.waitsForBigBlind && seat.seatNumber !== bigBlindSeat);
}

/** Nobody comes in free just behind the big blind. Someone who owes one pays their way. */
function waitsForButton(seat: Seat, { dealerButtonSeat, smallBlindSeat }: Places): boolean {
  const comesInFree = !seat.playedLastHand && !seat.missedBlinds;
  return comesInFree && isWithin(seat.seatNumber, dealerButtonSeat, smallBlindSeat);
}

function dealTo({ settings }: Poker, players: Seat[], places: Places, missedBy: PlayerId[]): Deal {
  const {
    dealerButtonSeat: button,
    smallBlindSeat: small,
    bigBlindSeat,
  } = players.length === 2 ? headsUp(places.bigBlindSeat, players) : places;
  const isSeat = (place: number): boolean => Number.isInteger(place) && place <= settings.maxSeats;
  const positions = {
    dealerButtonSeat: isSeat(button) ? button : seatAt(-1, button, players),
    smallBlindSeat: isSeat(small) ? small : null,
    bigBlindSeat,
  };
  return { positions, players: clockwiseFrom(button, players), missedBy };
}

/** A tournament deals to those sitting out too, so that nobody dodges the blinds. */
export function wantsCards(game: Poker, seat: Seat, members: Members): boolean {
  return seat.stack > 0 && (!seat.sittingOut || game.tournament !== null) && !isGone(seat, members);
}

/** Who would be dealt in now, and where the button and blinds would be. Null with too few players. */
export function nextDeal(game: Poker, members: Members): Deal | null {
  if (hasRealChips(game)) return null;
  const willing = game.seats.filter((seat) => wantsCards(game, seat, members));
  const [first] = willing;
  if (!first || willing.length < POKER_LIMITS.fewestPlayers) return null;
  const last = game.lastPositions;
  // Without blinds the deal still passes round, but nobody waits for them or misses them.
  const hasBlinds = forcedIn(nextGame(game)) === 'blinds';
  if (!last || game.chosenButton !== null) {
    const placed = fromButton(game.chosenButton ?? first.seatNumber, willing);
    return dealTo(game, hasBlinds ? readyFor(placed.bigBlindSeat, willing) : willing, placed, []);
  }

  const bigBlindSeat = seatAt(1, last.bigBlindSeat, willing);
  if (!hasBlinds) return dealTo(game, willing, following(last, bigBlindSeat, willing), []);
  const ready = readyFor(bigBlindSeat, willing);
  const places = following(last, bigBlindSeat, ready);
  const players = without(ready, (seat) => waitsForButton(seat, places));
  const absent = game.tournament
    ? []
    : [...game.seats.filter((seat) => !willing.includes(seat)), ...game.vacated];
  const missedBy = absent
    .filter(({ seatNumber: at }) => at === last.bigBlindSeat || isWithin(at, last.bigBlindSeat, bigBlindSeat))
    .map(({ id }) => id);
  return dealTo(game, players, places, missedBy);
}

/** Has chips and wants to play, but the next hand will be dealt without them. */
export function waitsToBeDealtIn(game: Poker, seat: Seat, members: Members): boolean {
  if (seat.playedLastHand && !seat.waitsForBigBlind) return false;
  return nextDeal(game, members)?.players.every(({ id }) => id !== seat.id) ?? false;
}
