import { expect, test } from 'vitest';
import { gameEntry } from '#app/games/registry.ts';
import { stepsOf } from './finale.ts';
import { finaleOfWins } from './wins.ts';

const finaleFor = (scores) =>
  finaleOfWins({
    room: { scores },
    game: gameEntry('number-bingo'),
    gameEntry,
    person: (id) => ({ name: id }),
    nameOf: String,
  });

function stepsFor(wins) {
  const scores = { 'number-bingo': Object.fromEntries(wins.map((count, index) => [`p${index + 1}`, count])) };
  return stepsOf(finaleFor(scores)).map(({ place, named, others, score }) =>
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

test('both bingos count, and poker does not', () => {
  const { title, finishers, highlights } = finaleFor({
    'challenge-bingo': { p1: 1, p2: 2 },
    'number-bingo': { p1: 2, p3: 1 },
    poker: { p4: 500 },
  });
  expect([title, ...finishers.map(({ id, score }) => `${id} ${score}`)]).toEqual([
    'Bingo night',
    'p1 3 wins',
    'p2 2 wins',
    'p3 1 win',
  ]);
  expect(highlights.map(Object.values)).toEqual([
    ['Best at Challenge Bingo', '2 wins', 'p2'],
    ['Best at Number Bingo', '2 wins', 'p1'],
  ]);
});
