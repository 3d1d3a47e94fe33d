import js from '@eslint/js';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { textLint } from './bin/text/lint.js';
import { oldBrowsers } from './bin/lint/old-browsers.js';

const TESTS = ['**/*.test.ts', 'tests/**'];

const banImports = (message, ...group) => ({ group, message });
const platformFree = banImports(
  'Shared code runs in the Worker, the browser and plain tests alike.',
  ...['svelte', 'svelte/*', '$app/*', '#app/*', '**/app/**', '**/worker/**'],
  ...['cloudflare:*', 'node:*', 'party*', 'hono'],
);

function importsOf(files, ...patterns) {
  const restricted = patterns.map((pattern) => ({ ...pattern, allowTypeImports: true }));
  return {
    files,
    ignores: TESTS,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: restricted }] },
  };
}

export default defineConfig(
  includeIgnoreFile(`${import.meta.dirname}/.gitignore`),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  textLint,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  oldBrowsers,
  // The app is always served from the root, so paths need no resolving.
  { rules: { 'svelte/no-navigation-without-resolve': 'off' } },
  {
    files: ['{app,shared,worker}/**/*.{ts,svelte}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['shared/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'setTimeout',
        'setInterval',
        'fetch',
        'WebSocket',
        'window',
        'localStorage',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-syntax': [
        'error',
        { selector: ':function[async=true]', message: 'Rules and rooms never wait.' },
      ],
    },
  },
  importsOf(
    ['shared/protocol/**'],
    platformFree,
    banImports('The protocol stands alone.', '../room/*', '../games/*', '../client/*'),
  ),
  importsOf(
    ['shared/room/**'],
    platformFree,
    banImports('The room names no game.', '../games/*/*', '../client/*'),
  ),
  importsOf(['shared/games/**'], platformFree, banImports('Rules know nothing of phones.', '**/client/*')),
  importsOf(
    ['shared/client/**'],
    platformFree,
    banImports('The first load carries no rules.', '../room/*', '../games/*', '**/frames.ts'),
  ),
  importsOf(
    ['worker/**'],
    banImports('The Worker only hosts the room.', '#app/*', '#shared/client/*', '#shared/games/*/*'),
  ),
  importsOf(['app/**'], banImports('The app reaches the Worker over the network.', '**/worker/**')),
);
