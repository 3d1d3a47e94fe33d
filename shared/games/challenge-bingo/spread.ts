import { freeSquare, type Shape, type Side } from '../bingo/lines.ts';

/**
 * Each run of `side` places has one square in every row and column, and in both diagonals where the size allows.
 * The centre comes last. Printed cards depend on this order, so it never changes.
 */
const SPREAD: Record<Side, number[]> = {
  3: [0, 5, 7, 8, 1, 3, 2, 6, 4],
  4: [0, 6, 11, 13, 1, 7, 10, 12, 2, 4, 9, 15, 3, 5, 8, 14],
  5: [0, 7, 14, 16, 23, 1, 8, 10, 17, 24, 2, 9, 11, 18, 20, 4, 6, 13, 15, 22, 3, 5, 19, 21, 12],
};

/** The places to fill, in the order that spreads a hand which comes hardest first evenly over the lines. */
export function spreadPlaces(shape: Shape): number[] {
  return SPREAD[shape.side].filter((place) => place !== freeSquare(shape));
}
