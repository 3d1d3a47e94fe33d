import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES, type Challenge } from '#shared/games/challenge-bingo/challenges.ts';
import { challengesOf, PACKS } from '#shared/games/challenge-bingo/packs/index.ts';
import { contentOf, previewOf } from './reader/preview.ts';
import { readList } from './reader/read-list.ts';
import { listAsCsv, listAsText } from './write-list.ts';

/** Pieces that mean something to the reader. */
const PIECES = [
  ...',;|"\'=+-@*•#:[]{}() a🐺é',
  ...['easy', ' (hard)', ' (unrated)', ', medium', 'Challenge', 'difficulty', '1. ', '- [ ] ', '---', '```'],
  ...['sep=,', '%PDF-', '//', 'BINGO', '-5 °C', '=1+1'],
];
const texts = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 })
  .map((pieces) => pieces.join('').replace(/ +/g, ' ').trim())
  .filter(Boolean);
const lists = fc.uniqueArray(
  fc.record({ text: texts, difficulty: fc.constantFrom(...DIFFICULTIES, undefined) }),
  {
    minLength: 1,
    maxLength: 30,
    selector: ({ text }) => text,
  },
);

function expectToReadBack(challenges: Challenge[], hasFreeCentre = false) {
  const list = { challenges, hasFreeCentre };
  for (const text of [listAsText(list), listAsCsv(list)]) {
    expect(contentOf(previewOf(readList(text).lines))).toEqual(list);
  }
}

test('the editor’s text and the export read back exactly, whatever the challenges hold', async () => {
  await fc.assert(fc.property(lists, fc.boolean(), expectToReadBack), { seed: 1, numRuns: 1000 });
});

test.each(Object.values(PACKS))('the $name pack reads back exactly', (pack) => {
  expectToReadBack(challengesOf(pack));
});

test('the editor’s text is one plain line for each challenge', () => {
  const list: Challenge[] = [{ text: 'Salt, pepper or both', difficulty: 'hard' }, { text: '-5 °C' }];
  expect(listAsText({ challenges: list, hasFreeCentre: false })).toBe('Salt, pepper or both (hard)\n-5 °C');
});

test('the export keeps a spreadsheet from working out sums or garbling accents', () => {
  expect(
    listAsCsv({
      challenges: [{ text: '=1+1', difficulty: 'easy' }, { text: 'A "café"' }],
      hasFreeCentre: false,
    }),
  ).toBe('\ufeff"challenge","difficulty"\r\n"\'=1+1","easy"\r\n"A ""café""",""\r\n');
});
