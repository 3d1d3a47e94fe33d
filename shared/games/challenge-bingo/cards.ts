// Paper outlives code: a list, a shape and a seed must give the same cards on every device and in every release.
import { randomText, type Random } from '../../random.ts';
import { freeSquare, SIDE, squaresToFill, type Shape } from '../bingo/lines.ts';
import type { Challenge } from './challenges.ts';
import { spreadPlaces } from './spread.ts';

export type CardSource = readonly Challenge[] | 'balls';

/** In reading order, each square's index among the texts, or null for the free centre. */
export type Card = (number | null)[];

export interface CardSet {
  /** Cards are numbered from 1 to this, and no two are alike. */
  count: number;
  texts: string[];
  card: (number: number) => Card;
}

/** Some of the texts, and the squares that they fill on every card. */
interface Pile {
  indexes: number[];
  places: number[];
}

export const MOST_CARDS = 99_999;
/** A short list gives up matching its cards' difficulty sooner than make fewer than this. */
const FEWEST_CARDS = 1000;

export const BALL_COLUMNS = 'BINGO';
const BALLS_PER_COLUMN = 15;
const SEED_LENGTH = 5;
const HARDEST_FIRST = { hard: 0, medium: 1, easy: 2 };

/** Digits, which have no look-alikes and spell nothing. */
export function newSeed(random: Random): string {
  return randomText(SEED_LENGTH, '0123456789', random);
}

export function readSeed(typed: string): string | null {
  const seed = typed.normalize('NFKC').replace(/[\s\p{P}]/gu, '');
  return /^\d+$/.test(seed) && seed.length === SEED_LENGTH ? seed : null;
}

export function ballTexts(): string[] {
  return Array.from(
    { length: SIDE * BALLS_PER_COLUMN },
    (_, index) => `${BALL_COLUMNS.charAt(Math.floor(index / BALLS_PER_COLUMN))} ${index + 1}`,
  );
}

export function cardSet(source: CardSource, shape: Shape, seed: string): CardSet {
  const piles = source === 'balls' ? ballPiles(shape) : challengePiles(source, shape);
  const count = Math.min(MOST_CARDS, waysToFill(piles));
  return {
    count,
    texts: source === 'balls' ? ballTexts() : source.map(({ text }) => text),
    card(number) {
      if (!Number.isInteger(number) || number < 1 || number > count) {
        throw new RangeError(`Cards are numbered from 1 to ${count}.`);
      }
      const choose = choicesOf(seed, number);
      const card: Card = Array.from({ length: shape.side ** 2 }, () => null);
      for (const { indexes, places } of piles) {
        const left = [...indexes];
        for (const place of places) card[place] = left.splice(choose(left.length), 1)[0] ?? null;
      }
      return card;
    },
  };
}

function ballPiles(shape: Shape): Pile[] {
  if (shape.side !== SIDE) throw new RangeError('Balls need five columns.');
  return Array.from({ length: SIDE }, (_, column) => ({
    indexes: Array.from({ length: BALLS_PER_COLUMN }, (_, ball) => column * BALLS_PER_COLUMN + ball),
    places: Array.from({ length: SIDE }, (_, row) => row * SIDE + column).filter(
      (place) => place !== freeSquare(shape),
    ),
  }));
}

/** Each difficulty gets its share of the squares, and the same ones on every card, so that no card is easier. */
function challengePiles(challenges: readonly Challenge[], shape: Shape): Pile[] {
  const squares = squaresToFill(shape);
  if (challenges.length < squares) throw new RangeError(`A card needs ${squares} challenges.`);

  // Sorted by text too, so that putting a list in another order does not change its cards.
  const sorted = challenges
    .map(({ text, difficulty = 'medium' }, index) => ({ text, index, level: HARDEST_FIRST[difficulty] }))
    .sort((a, b) => a.level - b.level || (a.text < b.text ? -1 : 1));
  const indexes = sorted.map(({ index }) => index);
  const places = spreadPlaces(shape);
  const shareOf = (count: number): number => Math.round((count * squares) / sorted.length);

  const piles: Pile[] = [];
  let start = 0;
  for (const level of [HARDEST_FIRST.hard, HARDEST_FIRST.medium]) {
    const end = sorted.filter((challenge) => challenge.level <= level).length;
    // Too few to earn a square join the next pile, or they would be on no card.
    if (shareOf(end) === shareOf(start) || shareOf(end) === squares) continue;
    piles.push({ indexes: indexes.slice(start, end), places: places.slice(shareOf(start), shareOf(end)) });
    start = end;
  }
  piles.push({ indexes: indexes.slice(start), places: places.slice(shareOf(start)) });
  return waysToFill(piles) >= FEWEST_CARDS ? piles : [{ indexes, places }];
}

function waysToFill(piles: readonly Pile[]): number {
  return piles
    .flatMap(({ indexes, places }) => places.map((_, filled) => indexes.length - filled))
    .reduce((ways, choices) => ways * choices);
}

/**
 * The choices that fill one card, each among so many. They spell out the card's number, digit by digit, each shifted
 * by a hash of the seed and the digits before it. So two cards choose differently at the first digit that differs.
 */
function choicesOf(seed: string, number: number): (among: number) => number {
  let hash = [...seed].reduce((sum, character) => stir(sum, character.charCodeAt(0)), 0);
  let rest = number - 1;
  return (among) => {
    const digit = rest % among;
    const choice = (digit + hash) % among;
    rest = Math.floor(rest / among);
    hash = stir(hash, digit);
    return choice;
  };
}

/** Whole 32-bit numbers only, on which every engine agrees. */
function stir(hash: number, value: number): number {
  let bits = (hash + 0x9e3779b9) ^ value;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
