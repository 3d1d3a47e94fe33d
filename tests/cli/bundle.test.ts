import { globSync, readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import es from 'eslint-plugin-es-x';
import { expect, test } from 'vitest';

/** Safari 15 loses sight of outer variables in a class field whose value begins with a bracket. */
const bracketedField = {
  create: (context) => ({
    'PropertyDefinition[value][value.type!="ArrowFunctionExpression"]'(node) {
      const equals = context.sourceCode.getTokenAfter(node.key, ({ value }) => value === '=');
      if (context.sourceCode.getTokenAfter(equals).value === '(')
        context.report({ node, message: 'Bracket' });
    },
  }),
};

const UNREADABLE = [
  'es/no-class-static-block',
  'es/no-private-in',
  'es/no-top-level-await',
  'es/no-arbitrary-module-namespace-names',
  'es/no-regexp-lookbehind-assertions',
  'es/no-regexp-d-flag',
  'own/bracketed-field',
];

const problemsIn = (code, ecmaVersion = 2022) =>
  new Linter()
    .verify(code, {
      plugins: { es, own: { rules: { 'bracketed-field': bracketedField } } },
      languageOptions: { ecmaVersion, sourceType: ecmaVersion === 5 ? 'script' : 'module' },
      linterOptions: { noInlineConfig: true },
      rules: Object.fromEntries(UNREADABLE.map((rule) => [rule, 'error'])),
    })
    .map(({ message, column }) => `${message} at ${column}`);

test('the oldest browsers can read every script that is built, libraries included', () => {
  const scripts = globSync('build/**/*.js');
  expect(scripts.length).toBeGreaterThan(10);
  for (const path of scripts) expect(problemsIn(readFileSync(path, 'utf8')), path).toEqual([]);
});

test.each(['class A { static {} }', '/(?<=a)b/', 'await 1', '/[a]/v', 'class A { b = (c)[0] }'])(
  'it would notice %s',
  (code) => expect(problemsIn(code)).toHaveLength(1),
);

test('no media query is left in a form that Safari reads only from 16.4', () => {
  const queries = globSync('build/**/*.css').flatMap(
    (path) => readFileSync(path, 'utf8').match(/@media[^{]*/g) ?? [],
  );
  expect(queries.length).toBeGreaterThan(0);
  expect(queries.filter((query) => /[<>]|not \(/.test(query))).toEqual([]);
});

test('any browser can read the script that says it is too old', () => {
  const [, script] = /<script>(.*?)<\/script>/s.exec(readFileSync('build/index.html', 'utf8'));
  expect(problemsIn(script, 5)).toEqual([]);
});
