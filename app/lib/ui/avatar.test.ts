import { expect, test } from 'vitest';
import { initialsOf } from './avatar.ts';

test.each([
  ['Ana,ben', 'A,B'],
  ['Michael,Matthew,Wolf', 'Mi,Ma,W'],
  ['Michael,Michelle,mia', 'Mi,Mc,Ma'],
  ['Sam Brown,Sam King,Sam', 'SB,SK,Sa'],
  ['李,李明', '李,李明'],
])('%s are told apart as %s', (names, initials) => {
  expect([...initialsOf(names.split(',')).values()].join()).toBe(initials);
});
