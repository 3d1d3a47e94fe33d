import { describe, expect, test } from 'vitest';
import { challengesOf, PACKS } from './index.ts';
import { isTileSet, usualTiles } from './tile-sets.ts';

describe.each(Object.entries(PACKS))('the %s pack', (id, pack) => {
  const texts = challengesOf(pack).map(({ text }) => text);
  const boards = isTileSet(id) ? 8 : 4;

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
    const plain = texts.map((text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, ''));
    expect(new Set(plain).size).toBe(texts.length);
  });
});

test.each([
  ['scrabble', /[ÑÇÄÖÜ]/],
  ['scrabble-es', /[KWÇÄÖÜ]/],
  ['scrabble-de', /[ÑÇ]/],
  ['scrabble-fr', /[ÑÇÄÖÜ]/],
  ['scrabble-pt', /[KWYÑÄÖÜ]/],
])('%s asks for no tile that is not in the bag', (id, missing) => {
  const letters = challengesOf(PACKS[id]).flatMap(({ text }) => text.match(/ \p{Lu}+(?!\p{L})/gu) ?? []);
  expect(letters.length).toBeGreaterThan(20);
  expect(letters.filter((tiles) => missing.test(tiles))).toEqual([]);
});

test('a language suggests its own tiles, or else the English', () => {
  expect(['pt-BR', 'de', 'ja', undefined].map((language) => usualTiles(language))).toEqual([
    'scrabble-pt',
    'scrabble-de',
    'scrabble',
    'scrabble',
  ]);
});

test('challenges carry the difficulty they are listed under', () => {
  expect(challengesOf({ name: 'Picnic', easy: ['Ants'], medium: ['Wasps'], hard: ['Hail'] })).toEqual([
    { text: 'Ants', difficulty: 'easy' },
    { text: 'Wasps', difficulty: 'medium' },
    { text: 'Hail', difficulty: 'hard' },
  ]);
});
