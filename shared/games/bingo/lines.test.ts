import { expect, test } from 'vitest';
import { closestWin, completedLines, PATTERNS, startingMarks, toGo } from './lines.ts';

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
  expect(closestWin(board('xx... .x... .x... ..... .....'), 'line')).toEqual([1, 6, 11, 16, 21]);
});

test.each([
  ['... ... ...', [3, 5, 4, 9]],
  ['x.x .x. x.x', [0, 0, 0, 4]],
  ['xxx ... ...', [0, 2, 2, 6]],
  ['...x ..x. .x.. ....', [1, 4, 3, 13]],
  ['xxxx xxxx xxxx xxxx', [0, 0, 0, 0]],
  ['xxxxx x.... x.... x.... .....', [0, 1, 2, 17]],
])('%s is this far from a line, two lines, the corners and a full board', (picture, distances) => {
  expect(PATTERNS.map((pattern) => toGo(board(picture), pattern))).toEqual(distances);
});

test('a free centre starts marked, where there is a centre', () => {
  expect(startingMarks({ side: 3, hasFreeCentre: true })).toEqual(board('... .x. ...'));
  expect(startingMarks({ side: 4, hasFreeCentre: true })).toEqual(board('.'.repeat(16)));
});
