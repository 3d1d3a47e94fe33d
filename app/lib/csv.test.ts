import { expect, test } from 'vitest';
import { toCsv } from './csv.ts';

test.each([
  ['en-GB', `"a;b,""c""","'=1+1","1.5",-1234.5,`],
  ['es-MX', `"a;b,""c""","'=1+1","1.5",-1234.5,`],
  ['de-DE', `"a;b,""c""";"'=1+1";"1.5";-1234,5;`],
  ['pt-BR', `"a;b,""c""";"'=1+1";"1.5";-1234,5;`],
  ['fr-CH', `"a;b,""c""";"'=1+1";"1.5";-1234.5;`],
])('in %s a row is %s', (locale, row) => {
  expect(toCsv([['a;b,"c"', '=1+1', '1.5', -1234.5, null]], locale)).toBe(`\ufeff${row}\r\n`);
});
