import { expect, test } from 'vitest';
import { closestLine, completedLines } from './lines.ts';

const board = (picture) => [...picture.replaceAll(' ', '')].map((square) => square === 'x');

test.each([
  ['four in a row', 'xxxx. ..... ..... ..... .....', []],
  ['five that wrap round an edge', '..xxx xx... ..... ..... .....', []],
  ['a row', '..... ..... ..... ..... xxxxx', [[20, 21, 22, 23, 24]]],
  ['a column', '.x... .x... .x... .x... .x...', [[1, 6, 11, 16, 21]]],
  ['a diagonal', 'x.... .x... ..x.. ...x. ....x', [[0, 6, 12, 18, 24]]],
  ['the other diagonal', '....x ...x. ..x.. .x... x....', [[4, 8, 12, 16, 20]]],
])('%s', (_, picture, lines) => {
  expect(completedLines(board(picture))).toEqual(lines);
});

test('a full board has twelve lines', () => {
  expect(completedLines(board('x'.repeat(25)))).toHaveLength(12);
});

test('the closest line has the most marks', () => {
  expect(closestLine(board('xx... .x... .x... ..... .....'))).toEqual([1, 6, 11, 16, 21]);
});
