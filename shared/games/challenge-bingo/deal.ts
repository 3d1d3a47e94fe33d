import { randomBelow, shuffled, type Random } from '../../random.ts';
import type { Challenge, Difficulty } from './challenges.ts';

const SIDE = 5;
const SQUARES = SIDE * SIDE;
const BOARD_MIX: Record<Difficulty, number> = { easy: 10, medium: 10, hard: 5 };

interface Card {
  index: number;
  earlierRounds: number;
  boardsThisRound: number;
}

/** The challenges of one difficulty (none counts as medium), and the squares they fill on all boards. */
interface Pile {
  cards: Card[];
  squares: number;
}

/**
 * Deals boards of 25 indexes into `challenges`, in reading order.
 * `timesDealt[i]` says how often challenge i was dealt in earlier rounds.
 */
export function dealBoards(
  challenges: readonly Challenge[],
  boardCount: number,
  timesDealt: readonly number[],
  random: Random,
): number[][] {
  if (challenges.length < SQUARES) throw new RangeError(`A board needs ${SQUARES} challenges.`);

  const hands = Array.from({ length: boardCount }, (): number[] => []);
  let dealt = 0;
  for (const pile of makePiles(challenges, boardCount, timesDealt)) {
    const dealtAfter = dealt + pile.squares;
    hands.forEach((hand, seat) => {
      // Shared out as if going round the table, so that every board gets the same mix, give or take one.
      const handSize = Math.ceil((dealtAfter - seat) / boardCount);
      hand.push(...draw(pile.cards, handSize - hand.length, random));
    });
    dealt = dealtAfter;
  }
  return shuffled(hands, random).map((hand) => layOut(hand, random));
}

/** The usual mix gives way only where keeping it would put a challenge on more boards than need be. */
function makePiles(
  challenges: readonly Challenge[],
  boardCount: number,
  timesDealt: readonly number[],
): Pile[] {
  const boardsPerChallenge = Math.ceil((SQUARES * boardCount) / challenges.length);
  const pileOf = (wanted: Difficulty): Pile => {
    const cards = challenges.flatMap(({ difficulty = 'medium' }, index) =>
      difficulty === wanted ? [{ index, earlierRounds: timesDealt[index] ?? 0, boardsThisRound: 0 }] : [],
    );
    return { cards, squares: Math.min(BOARD_MIX[wanted] * boardCount, cards.length * boardsPerChallenge) };
  };
  const [easy, medium, hard] = [pileOf('easy'), pileOf('medium'), pileOf('hard')];

  for (const pile of [medium, easy, hard]) {
    const unfilled = SQUARES * boardCount - easy.squares - medium.squares - hard.squares;
    pile.squares = Math.min(pile.squares + unfilled, pile.cards.length * boardsPerChallenge);
  }
  return [hard, medium, easy];
}

function draw(cards: readonly Card[], count: number, random: Random): number[] {
  // Once every card is out, earlier rounds stop counting: they would pick the same set for two boards.
  const staleness = (card: Card): number => (card.boardsThisRound === 0 ? card.earlierRounds : 0);
  const drawn = shuffled(cards, random)
    .sort((a, b) => a.boardsThisRound - b.boardsThisRound || staleness(a) - staleness(b))
    .slice(0, count);
  for (const card of drawn) card.boardsThisRound += 1;
  return shuffled(drawn, random).map((card) => card.index);
}

/** The hand comes hardest first. Its first five go a knight's move apart: one to each row, column and diagonal. */
function layOut(hand: readonly number[], random: Random): number[] {
  const firstColumn = randomBelow(SIDE, random);
  const step = 2 + randomBelow(2, random);
  const board = shuffled(hand.slice(SIDE), random);
  hand.slice(0, SIDE).forEach((challenge, row) => {
    board.splice(row * SIDE + ((firstColumn + row * step) % SIDE), 0, challenge);
  });
  return board;
}
