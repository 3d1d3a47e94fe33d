import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES, type Challenge } from '#shared/games/challenge-bingo/challenges.ts';
import { challengesOf, PACKS } from '#shared/games/challenge-bingo/packs/index.ts';
import { readList, readListFile } from './read-list.ts';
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
    maxLength: 30,
    selector: ({ text }) => text,
  },
);

function expectToReadBack(list: Challenge[]) {
  expect(readList(listAsText(list)).challenges).toEqual(list);
  expect(readListFile(new TextEncoder().encode(listAsCsv(list))).challenges).toEqual(list);
}

test('the preview and the export read back exactly, whatever the challenges hold', async () => {
  await fc.assert(fc.property(lists, expectToReadBack), { seed: 1, numRuns: 1000 });
});

test.each(Object.values(PACKS))('the $name pack reads back exactly', (pack) => {
  expectToReadBack(challengesOf(pack));
});

test('the preview is one plain line for each challenge', () => {
  const list: Challenge[] = [{ text: 'Salt, pepper or both', difficulty: 'hard' }, { text: '-5 °C' }];
  expect(listAsText(list)).toBe('Salt, pepper or both (hard)\n-5 °C');
});

test('the export keeps a spreadsheet from working out sums or garbling accents', () => {
  expect(listAsCsv([{ text: '=1+1', difficulty: 'easy' }, { text: 'A "café"' }])).toBe(
    '\ufeff"challenge","difficulty"\r\n"\'=1+1","easy"\r\n"A ""café""",""\r\n',
  );
});
