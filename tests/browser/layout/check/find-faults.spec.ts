import { expect, test } from '@playwright/test';
import { stretch } from '../../../../bin/text/stretch.js';
import { NAMES } from './content.ts';
import { findFaults } from './find-faults.ts';
import { plainWords } from './in-page.ts';
import { leaksAmong } from './leaks.ts';

const CUT = 'width: 90px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis';
const TALL = '<p style="margin-top: 900px">Last</p>';
const bar = (style) =>
  `<p>Row</p><button style="position: fixed; top: 16px; background: tan; ${style}">Go</button>`;

const CASES = [
  ['<p style="width: 900px">Wide</p>', 'The page scrolls sideways'],
  ['<ul style="overflow: auto"><li style="width: 900px">Row</li></ul>', '<ul> “Row” scrolls sideways'],
  [`<p style="${CUT}">1,000,000,000,000</p>`, '“1,000,000,000,000” is cut off'],
  ['<p style="height: 8px; overflow: hidden">Low</p>', '“Low” is cut off'],
  ['<input style="width: 30px" value="1000000">', '“1000000” is cut off'],
  ['<select style="width: 30px"><option>Pot limit</select>', '“Pot limit” is cut off'],
  [`<p style="${CUT}"><bdi>Maximiliana W</bdi></p><bdi>Maximiliana M</bdi>`, /^“Maximiliana W” is cut to/],
  [`<p style="${CUT}"><bdi>Maximiliana W</bdi></p><bdi>Ben</bdi>`, null],
  ['<button style="width: 30px">Shuffle</button>', '“Shuffle” spills out of its control'],
  ['<p>One</p><p style="margin-top: -32px">Two</p>', '“One” overlaps “Two”'],
  ['<input aria-label="A"><input aria-label="B" style="margin-left: -9px; width: 30px">', '“A” overlaps “B”'],
  [bar('opacity: 0.5'), '“Row” overlaps “Go”'],
  [bar(''), null],
  [bar('').replaceAll('p>', 'h1>').replace('<button', '<button role="status"'), '“Row” overlaps “Go”'],
  ['<p style="width: 50px; overflow-wrap: anywhere">Showdown</p>', '“Showdown” is broken without a hyphen'],
  ['<p style="width: 70px; overflow-wrap: anywhere">Show&shy;down</p>', null],
  ['<p style="margin-left: -30px">Left</p>', '“Left” is out of view'],
  [TALL, null],
  [
    `<main style="height: 99px; overflow: auto">${TALL}</main>`,
    '<main> “Last” scrolls down',
    { mustFit: true },
  ],
  ['<p style="position: fixed; top: 100%">Last</p>', '“Last” is out of view', { mustFit: true }],
];

test.use({ viewport: { width: 320, height: 568 }, isMobile: false });

test('the layout check finds each kind of fault, and passes its harmless twin', async ({ page }) => {
  for (const [html, fault, options] of CASES) {
    await page.setContent(`<!doctype html><body style="font: 16px monospace">${html}`);
    const expected = fault instanceof RegExp ? expect.stringMatching(fault) : fault;
    expect.soft(await page.evaluate(findFaults, options), html).toEqual(fault ? [expected] : []);
  }
});

test('it finds a word outside the catalogues, and passes names and codes', async ({ page }) => {
  const known = `${stretch('Raise to')} 1,000 EUR <bdi>Anybody</bdi> ${NAMES[0]} ABCDEF`;
  await page.setContent(`<p>${known}</p><p>Fold</p><button aria-label="Close"></button>`);
  expect(leaksAmong(await page.evaluate(plainWords))).toEqual([
    'in no catalogue: “Fold” of “Fold”',
    'in no catalogue: “Close” of “Close”',
  ]);
});
