import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortNames } from './short-names.ts';

const within = (most) => (text) => [...text].length <= most;

test.each([
  [
    ['Ana', 'Christopher Lee'],
    ['Ana', 'Christop…'],
  ],
  [
    ['Maria Fernanda Costa', 'Ben'],
    ['Maria', 'Ben'],
  ],
  [
    ['Mohammed Ali', 'Mohammed Khan'],
    ['Moham…Ali', 'Moha…Khan'],
  ],
  [
    ['Mohammed Al-Rashid', 'Mohammed Al-Rahman'],
    ['Moha…shid', 'Moha…hman'],
  ],
  [
    ['Sam', 'Sam Whitaker'],
    ['Sam', 'Sam Whit…'],
  ],
  [
    ['Alexandria', 'Alexandria Jones'],
    ['Alex…dria', 'Alex…Jone'],
  ],
])('%j reads as %j', (names, short) => {
  expect(shortNames(names, within(9))).toEqual(short);
});

test('however alike the names, each fits and no two read the same', () => {
  const name = fc.array(fc.constantFrom('aaaaa', 'a', 'b', ' a'), { minLength: 1, maxLength: 6 });
  const names = fc.uniqueArray(
    name.map((parts) => `A${parts.join('')}`),
    { minLength: 2, maxLength: 10 },
  );
  fc.assert(
    fc.property(names, fc.integer({ min: 4, max: 12 }), (all, most) => {
      const short = shortNames(all, within(most));
      expect(new Set(short).size).toBe(all.length);
      expect(short.filter((text) => !within(most)(text))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
