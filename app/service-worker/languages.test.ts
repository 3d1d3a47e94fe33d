import { expect, test } from 'vitest';
import { firstOffered, translationsOf } from './languages.ts';

const CODE = { url: '/_app/immutable/chunks/a.js' };
const catalogue = (language: string, area = 'shell') => ({
  url: `/_app/immutable/text/0f/${language}/${area}.js`,
});
const BUILD = [CODE, ...['en', 'es'].flatMap((tag) => [catalogue(tag), catalogue(tag, 'room')])];

test.each([
  [['es-MX', 'en'], 'es'],
  [['ja', 'es'], 'es'],
  [['ja'], 'en'],
])('a phone that asks for %j keeps only %s', (asked, kept) => {
  expect(firstOffered(BUILD, asked)).toBe(kept);
});

test('only the same area stands in for a catalogue', () => {
  expect(translationsOf(catalogue('es').url, BUILD)).toEqual([catalogue('en'), catalogue('es')]);
});
