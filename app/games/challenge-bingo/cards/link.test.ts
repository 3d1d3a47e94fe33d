import { expect, test } from 'vitest';
import { cardsLink } from './link.ts';
import { readLink, usualShape } from './read-link.ts';

const listOf = (length, hasFreeCentre = false) => ({
  title: 'Wedding',
  challenges: Array.from({ length }, (_, index) => ({ text: `Thing ${index}` })),
  hasFreeCentre,
});
const SETUP = {
  source: listOf(24),
  shape: { side: 5, hasFreeCentre: true },
  seed: '01234',
  pattern: 'corners',
};
const fragmentOf = (...given) => cardsLink(...given).split('#')[1];

test.each(['setup', 'print', 'play'])('a link to %s gives back its set', (screen) => {
  for (const setup of [SETUP, { ...SETUP, source: 'balls' }, { ...SETUP, source: 'scrabble' }]) {
    expect(readLink(fragmentOf(setup, screen))).toEqual({ setup, screen });
  }
});

test('a link that is cut short anywhere is refused, rather than giving other cards', () => {
  const whole = fragmentOf(SETUP, 'play');
  for (let length = 0; length < whole.length; length++) {
    expect(readLink(whole.slice(0, length)).problem).toContain('damaged');
  }
});

test.each([
  ['set=12345&size=5&win=line&pack=constructor', 'does not have that pack'],
  ['set=12345&size=3&win=line&pack=balls', 'damaged'],
  ['set=12345&size=6&win=line&pack=scrabble', 'damaged'],
  [fragmentOf({ ...SETUP, source: listOf(23) }), 'damaged'],
])('%s is refused', (fragment, problem) => {
  expect(readLink(fragment).problem).toContain(problem);
});

test.each([
  [8, false, 3, true],
  [15, false, 3, false],
  [23, false, 4, false],
  [24, false, 5, true],
  [30, false, 5, false],
  [30, true, 5, true],
])(
  '%i challenges, free centre %s, start on the largest card they fill',
  (length, asks, side, hasFreeCentre) => {
    expect(usualShape(listOf(length, asks))).toEqual({ side, hasFreeCentre });
  },
);
