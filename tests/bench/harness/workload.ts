import { pick, range } from './stats.ts';

export const SEATS = range(4);

/** Every line holds one of the five left out, so nobody ever wins. */
export const SAFE_SQUARES = range(25).filter((square) => ![0, 8, 11, 19, 22].includes(square));

/** The peers' state: four boards of 25 squares, about 6 kB as JSON. */
export function newPlayers() {
  return SEATS.map((seat) => ({
    name: `Player ${seat + 1}`,
    squares: range(25).map((square) => ({
      text: `Somebody plays a word worth ${25 * seat + square} points`,
      marked: false,
    })),
  }));
}

/** A toggle, so that an action applied twice shows as plainly as one that is lost. */
export function flip(players, seat: number, square: number) {
  const flipped = players[seat].squares[square];
  flipped.marked = !flipped.marked;
}

export const countMarks = (players, seat: number) =>
  players[seat].squares.filter(({ marked }) => marked).length;

export const randomTap = () => [pick(SEATS), pick(SAFE_SQUARES)];
