import { expect, test } from 'vitest';
import { wrap } from './wrap.ts';

test.each([
  ['Mary-Louise van Dyke', false, ['Mary-', 'Louise', 'van Dyke']],
  ['山田太郎と鈴木花子さん', false, ['山田太郎と鈴木花', '子さん']],
  ['won 12,50\u00a0€', false, ['won', '12,50\u00a0€']],
  ['Bartholomew', false, ['Bartholomew']],
  ['Bartholomew', true, ['Bartholo', 'mew']],
  ['', true, []],
])('%s, breaking words: %s', (text, breaksWords, lines) => {
  expect(wrap(text, (line) => line.length <= 8, breaksWords)).toEqual(lines);
});
