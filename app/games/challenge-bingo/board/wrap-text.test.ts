import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { syllablesIn } from './syllables.ts';
import { clamp, wordsOf, wrap } from './wrap-text.ts';

const within = (letters) => (text) => [...text.trimEnd()].length <= letters;
const unknown = (word) => [word];
const shown = (lines) =>
  lines.map(({ text, end }) => text.trim() + ({ hyphen: '-', ellipsis: '…' }[end] ?? '')).join('|');

test.each([
  ['An embarrassing story', 12, 'An|embarrassing|story'],
  ['Embarrassing story', 10, 'Embarras-|sing story'],
  ['Photographer!', 9, 'Photogra-|pher!'],
  ['A well-known tune', 8, 'A well-|known|tune'],
  ['It is -5 today', 7, 'It is|-5|today'],
  ['有人迟到，「老板」笑了。', 4, '有人|迟到，|「老板」|笑了。'],
  ['มีคนมาสายอีกแล้ว', 7, 'มีคนมา|สายอีก|แล้ว'],
])('%s in lines of %i', (text, letters, lines) => {
  expect(shown(wrap(wordsOf(text), within(letters), unknown))).toBe(lines);
});

test.each([
  ['de', 'Luftschacht', 8, 'Luft-|schacht'],
  ['de', 'nachgeschenkt', 9, 'nachge-|schenkt'],
  ['de', 'ausgespuckt', 8, 'ausge-|spuckt'],
  ['de', 'getauscht', 8, 'ge-|tauscht'],
  ['de', 'Betonmischer', 10, 'Betonmi-|scher'],
  ['de', 'abgeschlossen', 9, 'abge-|schlossen'],
  ['de', 'Geburtstagsständchen!', 13, 'Geburtstags-|ständchen!'],
  ['de', 'Ein Donaudampfschiff da', 8, 'Ein|Donau-|dampf-|schiff|da'],
  ['de', 'Неожиданность', 9, 'Неожидан-|ность'],
  ['fr', 'chaussures', 9, 'chaus-|sures'],
  ['es', 'desarrollo', 7, 'desa-|rrollo'],
  ['pt', 'trabalhando', 7, 'traba-|lhando'],
])('in %s, %s in lines of %i', async (language, text, letters, lines) => {
  expect(shown(wrap(wordsOf(text), within(letters), await syllablesIn(language)))).toBe(lines);
});

test('no letter is lost, no line is too wide, and a broken word has its hyphen', () => {
  const texts = fc
    .array(fc.stringMatching(/^[a-z]{1,30}$/), { minLength: 1 })
    .map((words) => words.join(' '));
  fc.assert(
    fc.property(texts, fc.integer({ min: 4, max: 20 }), (text, letters) => {
      const lines = wrap(wordsOf(text), within(letters), unknown);
      expect(lines.map((line) => line.text).join('')).toBe(text);
      expect(shown(lines).split('|').every(within(letters))).toBe(true);
      expect(shown(lines).replaceAll('-|', '').replaceAll('|', ' ')).toBe(text);
    }),
    { seed: 1 },
  );
});

test('what does not fit ends in an ellipsis', () => {
  expect(shown(clamp(wrap(wordsOf('one two three four'), within(5), unknown), 3, within(5)))).toBe(
    'one|two|thre…',
  );
});
