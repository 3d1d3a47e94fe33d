const TESTS = ['**/*.test.ts'];
const SENTENCE = String.raw`/(^|\s)[A-Za-z][a-z’']*,? [a-z]{2}|^ [a-z]{2,}[ .]|^[A-Z][a-z]+( [A-Z]|[.!]$)/`;
const WORDS = `:matches(Literal[value=${SENTENCE}], TemplateElement[value.raw=${SENTENCE}])`;
const FOR_PLAYERS = `${WORDS}:not(NewExpression[callee.name=/(Error|Failure)$/] *, CallExpression[callee.type='Super'] *, CallExpression[callee.object.name='console'] *)`;
const LONE_WORD = 'Literal[value=/^[a-z]{2,}$/]';

/**
 * A rule that reports whatever matches a selector. `no-restricted-syntax` can be given only one list a file.
 * @param {Record<string, string>} messages
 * @returns {import('eslint').Rule.RuleModule}
 */
const forbid = (messages) => ({
  create: (context) =>
    Object.fromEntries(
      Object.entries(messages).map(([selector, message]) => [
        selector,
        (/** @type {import('eslint').Rule.Node} */ node) => context.report({ node, message }),
      ]),
    ),
});

/** The catalogue trims a message and collapses its white space, which would run two pieces together. */
const RAGGED = /^\s|\s$|\n/;
const HAS_WORD = /(^|[\s(“])\p{L}{2,}([\s).,:”]|$)/u;

/** @type {import('eslint').Rule.RuleModule} */
const whole = {
  create(context) {
    /** @type {(node: import('eslint').Rule.Node, text: string) => void} */
    const check = (node, text) => {
      if (!RAGGED.test(text) || !HAS_WORD.test(text) || text.startsWith('; ')) return;
      context.report({
        node,
        message: 'White space at the edge of a message, or a line break, is lost. Write it whole.',
      });
    };
    return {
      Literal: (node) => void (typeof node.value === 'string' && check(node, node.value)),
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.cooked).join('0')),
    };
  },
};

const rules = {
  whole,
  facts: forbid({ [FOR_PLAYERS]: 'Give a fact, and put its sentence in words.ts.' }),
  modules: forbid({
    [`${FOR_PLAYERS}:not(:function > .body, :function > .body *)`]:
      'Words outside a function body reach no catalogue.',
  }),
  screens: forbid({
    'SvelteElement:has(> SvelteText[value=/\\S/]) > SvelteElement[name.name="select"]':
      'Words beside a select are merged with its options. Put them in a span.',
    [`:matches(SvelteDeclarationTag, PropertyDefinition) :matches(${FOR_PLAYERS}, CallExpression[callee.name='plural'])`]:
      'Words in a tag’s declaration, or a class’s field, reach no catalogue. Move them to a function.',
    "CallExpression[callee.property.name='join'] > Literal[value=': ']":
      'French puts a space before a colon. Write the message whole.',
    [`ThrowStatement ${FOR_PLAYERS}`]: 'Words in a throw reach no catalogue. Name them first.',
    [`SvelteElement > SvelteMustacheTag > ConditionalExpression > ${LONE_WORD}`]:
      'A lone word reaches no catalogue. Write each sentence whole, or use plural().',
    [`TemplateLiteral > ConditionalExpression > ${LONE_WORD}`]:
      'A lone word reaches no catalogue. Write each sentence whole, or use plural().',
  }),
};

/**
 * Catches the words that would be shown without passing through a catalogue.
 * @type {import('eslint').Linter.Config[]}
 */
export const textLint = [
  { plugins: { text: { rules } } },
  {
    files: ['{shared,worker}/**/*.ts'],
    ignores: [...TESTS, '**/words.ts', '**/packs/**', 'worker/sql-store.ts'],
    rules: { 'text/facts': 'error' },
  },
  { files: ['app/**/*.ts'], ignores: TESTS, rules: { 'text/modules': 'error' } },
  { files: ['app/**/*.{ts,svelte}'], ignores: TESTS, rules: { 'text/screens': 'error' } },
  { files: ['app/**/*.{ts,svelte}', 'shared/**/words.ts'], ignores: TESTS, rules: { 'text/whole': 'error' } },
  {
    files: ['shared/**/words.ts'],
    rules: {
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
];
