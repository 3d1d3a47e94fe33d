import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '#shared/games/challenge-bingo/challenges.ts';
import { decodeList, encodeList } from './list-link.ts';

const listOf = (length: number, text = (index: number) => `Café 🐺 ${index}`) => ({
  title: 'Picnic',
  challenges: Array.from({ length }, (_, index) => ({
    text: text(index),
    difficulty: DIFFICULTIES[index % 4],
  })),
  hasFreeCentre: length % 2 === 0,
});

test.each([8, 9, 500])('a list of %i comes back from text that is safe in an address', (length) => {
  const encoded = encodeList(listOf(length));
  expect(encoded).toMatch(/^[\w-]+\d$/);
  expect(decodeList(encoded)).toEqual({ list: listOf(length) });
});

test('the largest list fits', async () => {
  const letters = await fc.sample(fc.integer({ min: 0x4e00, max: 0x9fff }), { seed: 1, numRuns: 60_000 });
  const list = listOf(500, (index) => String.fromCharCode(...letters.slice(index * 120, (index + 1) * 120)));
  expect(decodeList(encodeList(list))).toEqual({ list });
});

test('a link that is cut short or changed anywhere never gives another list', () => {
  const encoded = encodeList(listOf(12));
  for (let at = 0; at < encoded.length; at++) {
    expect(decodeList(encoded.slice(0, at)).problem).toContain('damaged');
    const { list = listOf(12) } = decodeList(`${encoded.slice(0, at)}Q${encoded.slice(at + 1)}`);
    expect(list).toEqual(listOf(12));
  }
});

test.each([
  ['too few challenges', encodeList(listOf(7)), 'damaged'],
  ['too many', encodeList(listOf(501)), 'damaged'],
  ['repeats', encodeList(listOf(9, () => 'Ants')), 'damaged'],
  ['a challenge that is too long', encodeList(listOf(9, (index) => `${index}`.repeat(121))), 'damaged'],
  ['other text', 'not a list%1', 'damaged'],
  ['a huge address', 'A'.repeat(300_000), 'more than a list can'],
  [
    'a short link that unpacks to megabytes',
    encodeList(listOf(9, () => 'a'.repeat(1e6))),
    'more than a list can',
  ],
])('refuses %s', (_, encoded, cause) => {
  expect(decodeList(encoded)).toEqual({ problem: expect.stringContaining(cause) });
});
