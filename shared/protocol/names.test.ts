import { expect, test } from 'vitest';
import { characters, cleanText, nameKey, nameProblem } from './names.ts';
import { isolate } from '../text/formats.ts';

const FAMILY = '👨‍👩‍👧‍👦';

test.each([
  ['Bob 🐺', undefined],
  ['李明', undefined],
  ['李', undefined],
  ['𠮷', undefined],
  ['ゆ', undefined],
  ['ユ', undefined],
  ['민', undefined],
  ['민'.normalize('NFD'), undefined],
  ['。', 'NAME_TOO_SHORT'],
  ['\u3164', 'NAME_TOO_SHORT'],
  [`${FAMILY}🐺`, undefined],
  ['ابراهيم', undefined],
  ['שרה', undefined],
  ['लक्ष्मी', undefined],
  ['👩🏽‍❤️‍💋‍👨🏿🏴󠁧󠁢󠁳󠁣󠁴󠁿', undefined],
  [FAMILY.repeat(24), undefined],
  ['李'.repeat(24), undefined],
  [FAMILY.repeat(25), 'NAME_TOO_LONG'],
  ['x'.repeat(25), 'NAME_TOO_LONG'],
  [`Zo${'\u0489'.repeat(40)}`, 'NAME_TOO_LONG'],
  [FAMILY, 'NAME_TOO_SHORT'],
  ['e\u0301', 'NAME_TOO_SHORT'],
  ['  A  ', 'NAME_TOO_SHORT'],
  ['\u3164\u2800\u200b\u2060', 'NAME_TOO_SHORT'],
  ['', 'NAME_TOO_SHORT'],
])('the name %j has the problem %s', (name, code) => {
  expect(nameProblem(cleanText(name))?.code).toBe(code);
});

test('a name splits into whole characters', () => {
  expect(characters(cleanText(`${FAMILY}🐺`))).toEqual([FAMILY, '🐺']);
});

test.each(['SAM LEE', 'samlee', ' Sam\u00a0 Lee ', 'Ｓａｍ Ｌｅｅ', 'Sam\u200d Lee'])(
  '%j would be mistaken for Sam Lee',
  (name) => {
    expect(nameKey(cleanText(name))).toBe(nameKey('Sam Lee'));
  },
);

test('cleaning drops line breaks, half characters and direction overrides, and keeps markup as text', () => {
  expect(cleanText('\u202eA\n\tB\u0000\ud83d <b>')).toBe('A B <b>');
});

test('only a right-to-left name is isolated in a sentence', () => {
  expect(['שרה', 'ابراهيم', 'Ana'].map(isolate)).toEqual(['\u2068שרה\u2069', '\u2068ابراهيم\u2069', 'Ana']);
});
