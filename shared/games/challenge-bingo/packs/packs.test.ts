import { describe, expect, test } from 'vitest';
import { challengesOf, PACKS } from './index.ts';

describe.each(Object.entries(PACKS))('the %s pack', (id, pack) => {
  const texts = challengesOf(pack).map(({ text }) => text);
  const boards = id === 'scrabble' ? 8 : 4;

  test(`fills ${boards} boards that share nothing`, () => {
    expect(pack.easy.length).toBeGreaterThanOrEqual(10 * boards);
    expect(pack.medium.length).toBeGreaterThanOrEqual(10 * boards);
    expect(pack.hard.length).toBeGreaterThanOrEqual(5 * boards);
  });

  test('fits a square on a small phone', () => {
    expect(texts.filter((text) => text.length > 40)).toEqual([]);
    expect(texts.flatMap((text) => text.split(/[ -]/)).filter((word) => word.length > 10)).toEqual([]);
  });

  test('has no repeats', () => {
    const plain = texts.map((text) => text.toLowerCase().replace(/\W/g, ''));
    expect(new Set(plain).size).toBe(texts.length);
  });
});

test('challenges carry the difficulty they are listed under', () => {
  expect(challengesOf({ name: 'Picnic', easy: ['Ants'], medium: ['Wasps'], hard: ['Hail'] })).toEqual([
    { text: 'Ants', difficulty: 'easy' },
    { text: 'Wasps', difficulty: 'medium' },
    { text: 'Hail', difficulty: 'hard' },
  ]);
});
