import { expect, test } from 'vitest';
import { seededRandom } from '../../tests/support/random.ts';
import { CODE_ALPHABET, parseCode } from '../protocol/codes.ts';
import { newCode } from './new-code.ts';

test('a million codes spell nothing rude, with or without digits and vowels', () => {
  const rude = /[AEIOUY\d]|FCK|FVCK|FVK|CNT|CVNT|SHT|DCK|CCK|TWT|WNK|BTCH|SLT|SLVT|FGT|NGR|KKK|XXX|WTF|PRN/;
  const random = seededRandom(1);
  const found = [];
  for (let count = 0; count < 1_000_000; count++) {
    const code = newCode(random);
    if (code.length !== 6 || rude.test(code)) found.push(code);
  }
  expect(found).toEqual([]);
});

test('a blocked code is drawn again', () => {
  const draws = [...'BFCKBBBCDFGH'].map(
    (letter) => (CODE_ALPHABET.indexOf(letter) + 0.5) / CODE_ALPHABET.length,
  );
  expect(newCode(() => draws.shift())).toBe('BCDFGH');
});

test.each(['0O', '0D', 'OD', 'OQ', '1I', '1L', 'IL', '2Z', '5S', '6G', '8B', 'UV'])(
  'the alphabet holds at most one of %s',
  (pair) => {
    expect([...pair].filter((character) => CODE_ALPHABET.includes(character)).length).toBeLessThan(2);
  },
);

test.each([
  'bcdfgh',
  'BCDFGH ',
  'BCD-FGH',
  'bcd fgh',
  '8C0F6H',
  'https://tableside.example/game/BCDFGH',
  'Join us: http://192.168.1.4:8787/game/bcdfgh/table?from=tv.',
])('%j is read as BCDFGH', (typed) => {
  expect(parseCode(typed)).toBe('BCDFGH');
});

test.each(['https://tableside.test/bcdfgh', 'localhost:8787/BCD-FGH', '10.0.0.8:8787/BCDFGH/table'])(
  'the short link %s is its code',
  (typed) => {
    expect(parseCode(typed)).toBe('BCDFGH');
  },
);

test.each(['', 'BCDFG', 'BCDFGHJ', 'BCDFGA', 'https://tableside.example/'])('%j is no code', (typed) => {
  expect(parseCode(typed)).toBeNull();
});
