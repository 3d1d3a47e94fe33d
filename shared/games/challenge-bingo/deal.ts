import { shuffled, type Random } from '../../random.ts';
import { SIDE, squaresToFill, type Shape } from '../bingo/lines.ts';
import type { Card } from './cards.ts';
import type { Challenge, Difficulty } from './challenges.ts';
import { spreadPlaces } from './spread.ts';

/** The usual mix: 10, 10 and 5 on a board of 25. */
function mixFor(squares: number): Record<Difficulty, number> {
  const [medium, hard] = [Math.round(squares * 0.4), Math.round(squares * 0.2)];
  return { easy: squares - medium - hard, medium, hard };
}

interface Entry {
  index: number;
  earlierRounds: number;
  boardsThisRound: number;
}

/** The challenges of one difficulty (none counts as medium), and the squares they fill on all boards. */
interface Pile {
  entries: Entry[];
  squares: number;
}

/**
 * Deals a table's boards together, so that they share as little as the list allows.
 * `timesDealt[i]` says how often challenge i was dealt in earlier rounds.
 */
export function dealBoards(
  challenges: readonly Challenge[],
  boardCount: number,
  timesDealt: readonly number[],
  random: Random,
  shape: Shape = { side: SIDE, hasFreeCentre: false },
): Card[] {
  const squares = squaresToFill(shape);
  if (challenges.length < squares) throw new RangeError(`A board needs ${squares} challenges.`);

  const hands = Array.from({ length: boardCount }, (): number[] => []);
  let dealt = 0;
  for (const pile of makePiles(challenges, squares, boardCount, timesDealt)) {
    const dealtAfter = dealt + pile.squares;
    hands.forEach((hand, seat) => {
      // Shared out as if going round the table, so that every board gets the same mix, give or take one.
      const handSize = Math.ceil((dealtAfter - seat) / boardCount);
      hand.push(...draw(pile.entries, handSize - hand.length, random));
    });
    dealt = dealtAfter;
  }

  const boards = new Map<string, Card>();
  for (const hand of shuffled(hands, random)) {
    let board = layOut(hand, shape, random);
    while (boards.has(board.join())) board = layOut(hand, shape, random);
    boards.set(board.join(), board);
  }
  return [...boards.values()];
}

/** The usual mix gives way only where keeping it would put a challenge on more boards than need be. */
function makePiles(
  challenges: readonly Challenge[],
  squares: number,
  boardCount: number,
  timesDealt: readonly number[],
): Pile[] {
  const boardsPerChallenge = Math.ceil((squares * boardCount) / challenges.length);
  const pileOf = (wanted: Difficulty): Pile => {
    const entries = challenges.flatMap(({ difficulty = 'medium' }, index) =>
      difficulty === wanted ? [{ index, earlierRounds: timesDealt[index] ?? 0, boardsThisRound: 0 }] : [],
    );
    return {
      entries,
      squares: Math.min(mixFor(squares)[wanted] * boardCount, entries.length * boardsPerChallenge),
    };
  };
  const [easy, medium, hard] = [pileOf('easy'), pileOf('medium'), pileOf('hard')];

  for (const pile of [medium, easy, hard]) {
    const unfilled = squares * boardCount - easy.squares - medium.squares - hard.squares;
    pile.squares = Math.min(pile.squares + unfilled, pile.entries.length * boardsPerChallenge);
  }
  return [hard, medium, easy];
}

function draw(entries: readonly Entry[], count: number, random: Random): number[] {
  // Once every entry is out, earlier rounds stop counting: they would pick the same set for two boards.
  const staleness = (entry: Entry): number => (entry.boardsThisRound === 0 ? entry.earlierRounds : 0);
  const drawn = shuffled(entries, random)
    .sort((a, b) => a.boardsThisRound - b.boardsThisRound || staleness(a) - staleness(b))
    .slice(0, count);
  for (const entry of drawn) entry.boardsThisRound += 1;
  return shuffled(drawn, random).map((entry) => entry.index);
}

/** The hand comes hardest first. Its hardest are spread over the lines, and the rest fall anywhere. */
function layOut(hand: readonly number[], shape: Shape, random: Random): Card {
  const { hard } = mixFor(hand.length);
  const order = [...hand.slice(0, hard), ...shuffled(hand.slice(hard), random)];
  const places = spreadPlaces(shape);
  const board = Array.from({ length: shape.side ** 2 }, (_, place) => order[places.indexOf(place)] ?? null);
  return random() < 0.5 ? board : board.reverse();
}
