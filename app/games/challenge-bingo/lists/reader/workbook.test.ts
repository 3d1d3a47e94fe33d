import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workbook } from '../../../../../tests/support/workbook.ts';
import { sheetsOf } from './workbook.ts';

test('each sheet that has cells becomes text', async () => {
  const file = workbook({ Empty: [], Picnic: [[1, 'Rain on\nthe rug'], [], [2, 'Café']], Other: [['Ants']] });
  expect(await sheetsOf(file)).toEqual([
    { name: 'Picnic', text: '1\t"Rain on\nthe rug"\n2\tCafé' },
    { name: 'Other', text: 'Ants' },
  ]);
});

test.each([
  ['cut short', workbook({ Picnic: [['Ants']] }).subarray(0, 200), 'not-xlsx'],
  ['mostly empty rows', workbook({ Picnic: Object.assign([], { 99_999: ['Ants'] }) }), 'too-large'],
  ['another kind of document', zipSync({ 'content.xml': new Uint8Array(1) }), 'not-xlsx'],
  [
    'small only while it is packed',
    zipSync({ 'a.xml': new Uint8Array(10_000_001) }, { level: 1 }),
    'too-large',
  ],
])('refuses a file that is %s', async (_, file, reason) => {
  expect(await sheetsOf(file)).toBe(reason);
});
