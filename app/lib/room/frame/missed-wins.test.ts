import { expect, test } from 'vitest';
import { missedWins } from './missed-wins.ts';

const SEEN = { bingo: { p1: 1 } };
const benWon = (rounds) => [{ game: 'bingo', winners: [{ id: 'p2', rounds }] }];

test.each([
  ['the next round has begun', { game: 'bingo', result: null }, benWon(2)],
  ['the room has switched game', { game: 'chips' }, benWon(2)],
  ['the second result is on screen', { game: 'bingo', result: { winnerIds: ['p2'] } }, benWon(1)],
  [
    'it has too many winners to name',
    { game: 'bingo', result: { winnerIds: [], winnerCount: 9 } },
    benWon(1),
  ],
  ['a win was only taken back', { game: 'bingo', scores: { bingo: { p1: 0 } } }, []],
])('%s', (_, room, missed) => {
  const scores = { bingo: { p1: 1, p2: 2 }, chips: { p1: 50 } };
  expect(missedWins(SEEN, { scores, ...room }, (game) => game === 'bingo')).toEqual(missed);
});
