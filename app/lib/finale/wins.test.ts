import { expect, test } from 'vitest';
import { gameEntry } from '#app/games/registry.ts';
import { stepsOf } from './finale.ts';
import { finaleOfWins } from './wins.ts';

function stepsFor(wins) {
  const scores = { 'number-bingo': Object.fromEntries(wins.map((count, index) => [`p${index + 1}`, count])) };
  const finale = finaleOfWins(
    { room: { scores }, person: (id) => ({ name: id }) },
    'number-bingo',
    gameEntry('number-bingo'),
  );
  return stepsOf(finale).map(({ place, named, others, score }) =>
    [place, ...named.map(({ name }) => name), others, score].filter(Boolean).join(' '),
  );
}

test.each([
  ['a win that was taken back', [0], []],
  ['a clear order', [1, 3, 2, 0], ['1 p2 3 wins', '2 p3 2 wins', '3 p1 1 win']],
  ['a tie for first', [2, 1, 2], ['1 p1 p3 2 wins', '3 p2 1 win']],
  ['a wide tie', [2, 1, 1, 1, 1, 1], ['1 p1 2 wins', '2 p2 p3 p4 and 2 others 1 win']],
  ['more than the scoreboard holds', Array(20).fill(1), ['1 p1 p2 p3 and others 1 win']],
])('the podium after %s', (_, wins, steps) => {
  expect(stepsFor(wins)).toEqual(steps);
});
