import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../tests/support/random.ts';
import { DIFFICULTIES, type Challenge } from './challenges.ts';
import { dealBoards } from './deal.ts';
import { challengesOf, PACKS } from './packs/index.ts';

const FIVE = [0, 1, 2, 3, 4];
const LINES = [
  ...FIVE.map((row) => FIVE.map((column) => row * 5 + column)),
  ...FIVE.map((column) => FIVE.map((row) => row * 5 + column)),
  FIVE.map((step) => step * 6),
  FIVE.map((step) => step * 4 + 4),
];

function listOf(easy: number, medium: number, hard: number, unrated = 0): Challenge[] {
  const kinds = [...DIFFICULTIES, undefined];
  return [easy, medium, hard, unrated].flatMap((length, kind) =>
    Array.from({ length }, (_, number) => ({ text: `${kind}.${number}`, difficulty: kinds[kind] })),
  );
}

const mixOf = (board: number[], list: Challenge[]) =>
  DIFFICULTIES.map((wanted) => board.filter((i) => (list[i]?.difficulty ?? 'medium') === wanted).length);
const usesOf = (boards: number[][], list: Challenge[]) =>
  list.map((_, index) => boards.filter((board) => board.includes(index)).length);

const RUNS = { seed: 1, numRuns: 200 };
const seeds = fc.nat();
const boardCounts = fc.integer({ min: 1, max: 12 });
const pileSizes = fc.oneof(fc.nat(6), fc.nat(120));
const anyList = fc
  .tuple(pileSizes, pileSizes, pileSizes, pileSizes)
  .map((sizes) => listOf(...sizes))
  .filter((list) => list.length >= 25);

test('a list in the usual proportions gives 10, 10 and 5, with one hard square on every line', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 5, max: 50 }), boardCounts, seeds, (hard, boardCount, seed) => {
      const list = listOf(hard * 2, hard * 2, hard);
      for (const board of dealBoards(list, boardCount, [], seededRandom(seed))) {
        expect(mixOf(board, list)).toEqual([10, 10, 5]);
        const isHard = board.map((index) => list[index]?.difficulty === 'hard');
        expect(LINES.map((line) => line.filter((square) => isHard[square]).length)).toEqual(
          LINES.map(() => 1),
        );
      }
    }),
    RUNS,
  );
});

test('any list gives full, different, evenly matched boards that repeat no challenge more than need be', async () => {
  await fc.assert(
    fc.property(anyList, boardCounts, fc.array(fc.nat(3)), seeds, (list, boardCount, timesDealt, seed) => {
      const boards = dealBoards(list, boardCount, timesDealt, seededRandom(seed));
      const uses = usesOf(boards, list);
      expect(boards.map((board) => board.length)).toEqual(Array(boardCount).fill(25));
      expect(uses.reduce((sum, count) => sum + count)).toBe(25 * boardCount);
      expect(Math.max(...uses)).toBe(Math.ceil((25 * boardCount) / list.length));
      expect(new Set(boards.map(String)).size).toBe(boardCount);
      for (const kind of [0, 1, 2]) {
        const counts = boards.map((board) => mixOf(board, list)[kind] ?? 0);
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      }
    }),
    RUNS,
  );
});

test('a short list is spread evenly over the boards', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 25, max: 99 }), boardCounts, seeds, (length, boardCount, seed) => {
      const list = listOf(0, 0, 0, length);
      const uses = usesOf(dealBoards(list, boardCount, [], seededRandom(seed)), list);
      expect(Math.max(...uses) - Math.min(...uses)).toBeLessThanOrEqual(1);
    }),
    RUNS,
  );
});

test.each([
  { name: 'spare hard ones are left out', list: listOf(40, 40, 90), mix: [10, 10, 5] },
  { name: 'medium ones stand in for hard', list: listOf(60, 60, 8), mix: [10, 13, 2] },
  { name: 'unrated ones count as medium', list: listOf(40, 0, 20, 40), mix: [10, 10, 5] },
  { name: 'boards that must overlap keep the usual mix', list: listOf(10, 10, 10), mix: [10, 10, 5] },
  { name: 'only hard ones', list: listOf(0, 0, 30), mix: [0, 0, 25] },
])('lopsided lists: $name', ({ list, mix }) => {
  const boards = dealBoards(list, 4, [], seededRandom(1));
  expect(boards.map((board) => mixOf(board, list))).toEqual([mix, mix, mix, mix]);
});

test('25 challenges make 8 different boards', () => {
  expect(new Set(dealBoards(listOf(10, 10, 5), 8, [], seededRandom(1)).map(String)).size).toBe(8);
});

test('a rematch of four at Scrabble repeats nothing from the first round', () => {
  const list = challengesOf(PACKS.scrabble);
  const first = dealBoards(list, 4, [], seededRandom(1));
  const second = dealBoards(list, 4, usesOf(first, list), seededRandom(2));
  expect(new Set([...first, ...second].flat()).size).toBe(200);
});

test('a rematch on a short list does not give two players the same 25', () => {
  const list = listOf(0, 0, 0, 50);
  const boards = dealBoards(list, 4, Array(25).fill(1), seededRandom(1));
  expect(new Set(boards.map((board) => String([...board].sort()))).size).toBe(4);
});

test('the seed alone decides the deal', () => {
  const deal = (seed: number) => dealBoards(listOf(20, 20, 10), 2, [], seededRandom(seed));
  expect(deal(1)).toEqual(deal(1));
  expect(deal(1)).not.toEqual(deal(2));
});

test('24 challenges are refused', () => {
  expect(() => dealBoards(listOf(10, 10, 4), 1, [], seededRandom(1))).toThrow('needs 25');
});

test.each([
  [3, true, 8],
  [3, false, 9],
  [4, true, 16],
  [5, true, 24],
])('side %i with a free centre %s makes eight different boards from %i', (side, hasFreeCentre, length) => {
  const list = listOf(3, length - 5, 2);
  for (let seed = 0; seed < 20; seed++) {
    const boards = dealBoards(list, 8, [], seededRandom(seed), { side, hasFreeCentre });
    expect(new Set(boards.map(String)).size).toBe(8);
    expect(usesOf(boards, list)).toEqual(Array(length).fill(8));
    for (const board of boards) expect(board.indexOf(null)).toBe(length < side * side ? length / 2 : -1);
  }
});
