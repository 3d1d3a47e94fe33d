import { hash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../tests/support/random.ts';
import { freeSquare, linesOf, squaresToFill } from '../bingo/lines.ts';
import { cardSet, MOST_CARDS, newSeed, readSeed } from './cards.ts';
import { DIFFICULTIES } from './challenges.ts';
import { challengesOf, PACKS } from './packs/index.ts';

const SHAPES = [3, 4, 5].flatMap((side) => [false, true].map((hasFreeCentre) => ({ side, hasFreeCentre })));
const [SMALL, SMALLEST, , , PLAIN, CLASSIC] = SHAPES;

const listOf = (...sizes) =>
  sizes.flatMap((length, kind) =>
    Array.from({ length }, (_, number) => ({ text: `${kind}.${number}`, difficulty: DIFFICULTIES[kind] })),
  );
const firstCards = (set, length) => Array.from({ length }, (_, index) => set.card(index + 1));

test('cards that were printed stay the same in every release', () => {
  const sources = [listOf(40, 40, 20), listOf(0, 0, 0, 30), listOf(1, 30, 1)];
  const cards = [
    ...sources.flatMap((list) => SHAPES.map((shape) => cardSet(list, shape, '20461').card(7))),
    cardSet(listOf(3, 3, 2), SMALLEST, '00000').card(40_320),
    cardSet('balls', CLASSIC, '20461').card(1),
    cardSet('balls', PLAIN, '99999').card(MOST_CARDS),
  ];
  expect(cards.map(String)).toMatchInlineSnapshot(`
    [
      "83,52,0,32,39,84,2,44,60",
      "83,52,0,32,,84,2,44,60",
      "83,50,70,27,68,31,84,76,23,1,58,86,67,59,22,35",
      "83,50,70,27,68,31,84,76,23,1,58,86,67,59,22,35",
      "83,72,70,28,4,36,30,84,40,60,42,56,39,16,86,9,93,79,78,15,77,25,29,85,58",
      "83,72,70,13,20,27,14,84,40,60,42,56,,23,86,18,93,79,78,6,11,37,1,85,58",
      "20,12,2,6,8,0,19,11,26",
      "20,12,2,6,,0,19,11,26",
      "20,12,8,3,1,24,0,6,16,13,2,11,19,26,28,21",
      "20,12,8,3,1,24,0,6,16,13,2,11,19,26,28,21",
      "20,6,13,23,28,22,25,0,2,21,19,3,14,18,11,4,26,8,24,27,16,10,5,12,1",
      "20,6,13,23,28,22,25,0,2,21,19,3,,18,11,4,26,8,24,27,16,10,5,12,1",
      "17,12,26,13,19,15,3,23,14",
      "17,12,26,13,,15,3,23,14",
      "31,13,12,27,2,4,6,20,25,15,21,5,10,14,3,18",
      "31,13,12,27,2,4,6,20,25,15,21,5,10,14,3,18",
      "31,10,8,30,28,3,22,14,1,25,7,11,0,21,12,19,4,29,15,20,5,23,13,24,26",
      "31,10,8,30,28,3,22,14,1,25,7,11,,21,12,19,4,29,15,20,5,0,13,24,26",
      "1,3,7,6,,0,2,5,4",
      "7,15,32,58,68,3,16,39,50,62,12,26,,48,69,9,29,33,59,65,8,19,42,56,61",
      "8,29,43,55,74,11,20,35,48,62,6,25,36,59,71,7,15,38,58,65,14,21,41,46,73",
    ]
  `);
});

test('any list gives full cards that all differ, and uses every challenge', () => {
  const size = fc.oneof(fc.nat(4), fc.nat(40));
  fc.assert(
    fc.property(fc.tuple(size, size, size, size), fc.constantFrom(...SHAPES), (sizes, shape) => {
      const list = listOf(...sizes);
      fc.pre(list.length >= squaresToFill(shape));
      const cards = firstCards(cardSet(list, shape, '12345'), 1000);
      expect(new Set(cards.map(String)).size).toBe(1000);
      expect(cards.filter((card) => new Set(card).size !== shape.side ** 2)).toEqual([]);
      expect(new Set(cards.map((card) => card.indexOf(null)))).toEqual(new Set([freeSquare(shape) ?? -1]));
      expect(new Set(cards.flat().filter((index) => index !== null)).size).toBe(list.length);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([
  ['eight challenges', listOf(3, 3, 2), SMALLEST, 40_320],
  ['ten, matched for difficulty', listOf(4, 4, 2), SMALL, 1152],
])('%s make as many different cards as the set says, and no more', (_, list, shape, count) => {
  const set = cardSet(list, shape, '12345');
  expect(set.count).toBe(count);
  expect(new Set(firstCards(set, count).map(String)).size).toBe(count);
  for (const number of [0, 1.5, count + 1]) expect(() => set.card(number)).toThrow(RangeError);
});

test('every line of every card has one hard, two medium and two easy squares', () => {
  const list = listOf(40, 40, 20);
  const mixes = firstCards(cardSet(list, PLAIN, '12345'), 300).flatMap((card) =>
    linesOf(5).map((line) => String(line.map((place) => list[card[place]].difficulty).sort())),
  );
  expect(new Set(mixes)).toEqual(new Set(['easy,easy,hard,medium,medium']));
});

test('challenges come up about equally often', () => {
  const dealt = firstCards(cardSet(listOf(40, 40, 20), PLAIN, '12345'), 2000).flat();
  const uses = Object.values(Object.groupBy(dealt, String)).map(({ length }) => length);
  expect(Math.min(...uses)).toBeGreaterThan(420);
  expect(Math.max(...uses)).toBeLessThan(580);
});

test('the seed changes the cards, and the order of the list does not', () => {
  const list = listOf(10, 10, 10);
  const words = (set) => set.card(3).map((index) => set.texts[index]);
  expect(words(cardSet(list.toReversed(), PLAIN, '12345'))).toEqual(words(cardSet(list, PLAIN, '12345')));
  expect(words(cardSet(list, PLAIN, '12346'))).not.toEqual(words(cardSet(list, PLAIN, '12345')));
});

test('balls keep to their columns', () => {
  const set = cardSet('balls', CLASSIC, '12345');
  expect([0, 14, 15, 74].map((index) => set.texts[index])).toEqual(['B 1', 'B 15', 'I 16', 'O 75']);
  const letters = firstCards(set, 300).map((card) =>
    card.map((index) => set.texts[index]?.[0] ?? '*').join(''),
  );
  expect(new Set(letters)).toEqual(new Set(['BINGOBINGOBI*GOBINGOBINGO']));
});

test('too short a list, and balls on a small card, are refused', () => {
  expect(() => cardSet(listOf(23), CLASSIC, '12345')).toThrow('needs 24');
  expect(() => cardSet('balls', SMALL, '12345')).toThrow('five columns');
});

test('a seed is read as people type it', () => {
  const seed = newSeed(seededRandom(1));
  expect([seed, ' 20 461', '２０-４６１', '2046', 'abcde'].map(readSeed)).toEqual([
    seed,
    '20461',
    '20461',
    null,
    null,
  ]);
});

// Links and paper name a pack, so a changed pack needs a new name.
test('packs make the cards that they were printed with', () => {
  const fingerprints = Object.entries(PACKS).map(([id, pack]) => {
    const set = cardSet(challengesOf(pack), CLASSIC, '20461');
    const texts = firstCards(set, 100).flatMap((card) => card.map((index) => set.texts[index]));
    return `${id} ${hash('sha256', texts.join()).slice(0, 8)}`;
  });
  expect(fingerprints).toMatchInlineSnapshot(`
    [
      "scrabble 7b99b5a9",
      "board-game-night f6955959",
      "road-trip 8b9de8a5",
      "film-night 05563843",
      "party 136acf32",
      "office b6c999c8",
      "scrabble-es ee696f1f",
      "scrabble-de 9c69e7c2",
      "scrabble-fr 06e7a32c",
      "scrabble-pt 366dd3e1",
    ]
  `);
});
