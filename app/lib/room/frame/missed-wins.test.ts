import { expect, test } from 'vitest';
import { missedWins } from './missed-wins.ts';

const SEEN = { bingo: { p1: 1 } };
const BEN_WON = [{ game: 'bingo', winners: [{ id: 'p2', rounds: 2 }] }];

test.each([
  ['the next round has begun', { game: 'bingo', stage: 'playing' }, BEN_WON],
  ['the room has switched game', { game: 'chips', stage: 'between' }, BEN_WON],
  ['the result is still on screen', { game: 'bingo', stage: 'between' }, []],
  ['a win was only taken back', { game: 'bingo', stage: 'playing', scores: { bingo: { p1: 0 } } }, []],
])('%s', (_, room, missed) => {
  const scores = { bingo: { p1: 1, p2: 2 }, chips: { p1: 50 } };
  expect(missedWins(SEEN, { scores, ...room }, (game) => game === 'bingo')).toEqual(missed);
});
