import { expect, test } from 'vitest';
import { chartLines, spreadOut, ticksFor } from './chart-lines.ts';

/** Each player's stack before and after, with everyone in for 1,000. */
function hand(number, stacks: Record<string, [number, number]>, reason = 'showdown') {
  const players = Object.entries(stacks).map(([playerId, [before, after]]) => ({ playerId, before, after }));
  return {
    number,
    reason,
    players,
    stacks: players.map(({ playerId, after }) => ({ playerId, stack: after, net: after - 1000 })),
  };
}

const drawn = (lines) =>
  lines.map(({ playerId, runs }) => [
    playerId,
    ...runs.map((run) => run.map(({ hand, amount }) => `${hand}:${amount}`).join(' ')),
  ]);

test('a line starts before its first hand, breaks while its player is away, and skips a misdeal', () => {
  const night = [
    hand(1, { p1: [1000, 900], p2: [1000, 1100] }),
    hand(2, { p2: [1100, 1100], p3: [1000, 1000] }, 'owner_cancelled'),
    hand(2, { p2: [1100, 1300], p3: [1000, 800] }),
    hand(3, { p1: [900, 950], p2: [1300, 1250] }),
  ];
  expect(drawn(chartLines(night, 'stack'))).toEqual([
    ['p2', '0:1000 1:1100 2:1300 3:1250'],
    ['p1', '0:1000 1:900', '2:900 3:950'],
    ['p3', '1:1000 2:800'],
  ]);
  expect(drawn(chartLines(night, 'net'))[2]).toEqual(['p3', '1:0 2:-200']);
});

test('2,000 hands are drawn with about a hundred points, and a short visit is not lost', () => {
  const night = Array.from({ length: 2000 }, (_, index) =>
    hand(index + 1, { p1: [index, index + 1], ...(index === 1002 && { p2: [50, 40] }) }),
  );
  const [regular, visitor] = chartLines(night, 'stack');
  expect(regular.runs[0]).toHaveLength(101);
  expect(regular.last).toEqual({ hand: 2000, amount: 2000 });
  expect(drawn([visitor])).toEqual([['p2', '1002:50 1003:40']]);
});

test.each([
  [[0], [0, 1]],
  [
    [990, 1010],
    [990, 995, 1000, 1005, 1010],
  ],
  [
    [-130, 260],
    [-200, -100, 0, 100, 200, 300],
  ],
])('the scale for %j is %j', (amounts, ticks) => {
  expect(ticksFor(amounts)).toEqual(ticks);
});

test('labels that would overlap move apart, and stay above the bottom', () => {
  expect(spreadOut([10, 12, 50, 100, 100], 14, 100)).toEqual([10, 24, 50, 86, 100]);
});
