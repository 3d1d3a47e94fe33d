import { expect, test } from 'vitest';
import { formatsFor } from '../../text/formats.ts';
import { wordingFor } from '../../text/wording.ts';
import { words } from './words.ts';

test.each([
  ['"Whose turn is it?"', 'Whose turn is it?'],
  ['„Wer ist dran?“', 'Wer ist dran?'],
  ['« À qui ? »', 'À qui ?'],
  ['"Yes" then "no"', '"Yes" then "no"'],
  ['Someone says "oops"', 'Someone says "oops"'],
])('the challenge %s is told in one pair of quotation marks', (text, inside) => {
  const say = wordingFor([words], formatsFor('en'));
  expect(say({ key: 'challenge-bingo.called', params: [text, 'own'] }, () => '')).toBe(
    `Called: “${inside}”.`,
  );
});
