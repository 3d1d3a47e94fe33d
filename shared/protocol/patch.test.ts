import { array, assert, constantFrom, dictionary, letrec, oneof, property } from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from './patch.ts';

// Few keys and few leaves, so that two values often share a shape.
const { json } = letrec((tie) => ({
  json: oneof(
    { maxDepth: 4 },
    constantFrom(null, 0, 1, '', 'a', false),
    array(tie('json'), { maxLength: 4 }),
    dictionary(constantFrom('a', 'b', '0', 'length', 'toString'), tie('json'), { noNullPrototype: true }),
  ),
}));

test('a patch sent as JSON turns one value into the other, and leaves the first as it was', async () => {
  await assert(
    property(json, json, (before, after) => {
      const text = JSON.stringify(before);
      const patched = applyPatch(before, JSON.parse(JSON.stringify(diff(before, after))));
      expect(patched).toEqual(after);
      expect(JSON.stringify(before)).toBe(text);
      expect(diff(before, JSON.parse(text))).toEqual([]);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a patch holds only what changed, and the result shares the rest', () => {
  const before = { board: [false, false], people: [{ name: 'Ana' }] };
  const patch = diff(before, { board: [false, true], people: [{ name: 'Ana' }] });
  expect(patch).toEqual([[['board', 1], true]]);
  expect(applyPatch(before, patch).people).toBe(before.people);
});
