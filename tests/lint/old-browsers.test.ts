import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function rulesBrokenBy(extension, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath: `app/lib/Example.${extension}` });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  'a { color: color-mix(in srgb, red, blue) }',
  'a { height: 10svh }',
  'a { overflow: clip }',
  'a { field-sizing: content }',
  'a:user-invalid { top: 0 }',
  '@layer base { a { top: 0 } }',
])('the lint refuses %s', async (css) => {
  expect(await rulesBrokenBy('css', css)).toEqual(['own/supported-css']);
  expect(await rulesBrokenBy('svelte', `<style>${css}</style>`)).toEqual(['own/supported-css']);
});

test.each([
  ['Object.groupBy([], String);', 'es-x/no-object-groupby'],
  ['/(?<!a)b/.test("b");', 'es-x/no-regexp-lookbehind-assertions'],
  ['new CompressionStream("gzip");', 'compat/compat'],
])('the lint refuses %s', async (code, rule) => {
  expect(await rulesBrokenBy('ts', code)).toContain(rule);
});

test('the lint allows what is lowered or polyfilled', async () => {
  expect(await rulesBrokenBy('css', 'a:has(b) { height: min(9dvh, 5cqw); scale: 2 }')).toEqual([]);
  expect(await rulesBrokenBy('ts', 'structuredClone([1].toSorted().at(0));')).toEqual([]);
});
