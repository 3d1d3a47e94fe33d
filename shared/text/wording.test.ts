import { describe, expect, test } from 'vitest';
import { fact } from './fact.ts';
import { formatsFor } from './formats.ts';
import { PROTOCOL_ENGLISH, wordingFor } from './wording.ts';

const NAMES = { a: 'Ana', b: 'Ben', c: 'Cy', d: 'דנה' };
const PRIZE = { amount: 123450, currency: 'EUR', decimals: 2 };

const words = ({ name, names, number, money, plural, typed, say }) => ({
  'test.over': () => 'It is over.',
  'test.calls': (player, amount) => `${name(player)} calls ${number(amount)}.`,
  'test.share': (players, prize) => `${names(players)} share ${money(prize)}.`,
  'test.left': (count) => `${plural(count, ['# chip', '# chips'])} left.`,
  'test.marked': (challenge) => `Marked “${typed(challenge)}”.`,
  'test.undid': (player, step) => `${name(player)} undid: ${say(step)}`,
});

const readerWith = (formats) => {
  const wording = wordingFor([words], formats);
  return (told) => wording(told, (id) => NAMES[id]);
};
const english = readerWith(PROTOCOL_ENGLISH);

test('a fact is plain data, with no room spent on params that it lacks', () => {
  expect(fact('test.calls', 'a', 20)).toStrictEqual({ key: 'test.calls', params: ['a', 20] });
  expect(fact('test.over')).toStrictEqual({ key: 'test.over' });
});

describe('the protocol’s English', () => {
  test.each([
    [fact('test.over'), 'It is over.'],
    [fact('test.calls', 'a', 12000), 'Ana calls 12000.'],
    [fact('test.share', ['a', 'b', 'c'], PRIZE), 'Ana, Ben and Cy share €1,234.50.'],
    [fact('test.left', 0), '0 chips left.'],
    [fact('test.left', 1), '1 chip left.'],
    [fact('test.undid', 'b', fact('test.calls', 'a', 20)), 'Ben undid: Ana calls 20.'],
    [fact('test.calls', 'd', 20), '\u2068דנה\u2069 calls 20.'],
    [fact('test.marked', 'שלום'), 'Marked “\u2068שלום\u2069”.'],
    ['Ana sat down.', 'Ana sat down.'],
    [fact('test.undid', 'b', 'Ana sat down.'), 'Ben undid: Ana sat down.'],
  ])('%j reads "%s"', (told, sentence) => expect(english(told)).toBe(sentence));
});

test('amounts and lists follow the reader', () => {
  const german = readerWith(formatsFor('de', 'de-DE'));
  expect(german(fact('test.calls', 'a', 12000))).toBe('Ana calls 12.000.');
  expect(german(fact('test.left', 12000))).toBe('12.000 chips left.');
  expect(german(fact('test.share', ['a', 'b'], PRIZE))).toBe('Ana und Ben share 1.234,50\u00a0€.');
});

test.each([
  ['en', [1]],
  ['es', [1]],
  ['de', [1]],
  ['fr', [0, 1]],
  ['pt-BR', [1]],
])('in %s the singular is for %j', (language, counts) => {
  const { plural } = formatsFor(language);
  expect([0, 1, 2, 21, 1e6].filter((count) => plural(count, ['one', 'many']) === 'one')).toEqual(counts);
});

test.each([fact('newer.key'), fact('constructor'), fact('test.undid', 'a', fact('newer.key'))])(
  'the unknown %j is not half worded, and spoils nothing after it',
  (unknown) => {
    expect(english(unknown)).toBeNull();
    expect(english(fact('test.over'))).toBe('It is over.');
  },
);
