import { expect, test } from 'vitest';
import { visitorName } from './practice.ts';

test('the visitor keeps a saved name, unless it is unusable or a bot has it', () => {
  expect(['Matthew', '', 'x', 'robo'].map(visitorName)).toEqual(['Matthew', 'Guest', 'Guest', 'Guest']);
});
