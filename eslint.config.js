import js from '@eslint/js';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { textLint } from './bin/text/lint.js';
import { oldBrowsers } from './bin/lint/old-browsers.js';

const TESTS = ['**/*.test.ts', 'tests/**'];

const banImports = (files, message, group) => ({
  files,
  ignores: TESTS,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [{ group, message, allowTypeImports: true }] },
    ],
  },
});
const PLATFORMS = [
  'svelte',
  'svelte/*',
  '$app/*',
  'cloudflare:*',
  'node:*',
  'partyserver',
  'partysocket/*',
  'hono',
];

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
  // .dependency-cruiser.js says which of our own folders may import which.
  banImports(['shared/**'], 'Shared code runs in the Worker, the browser and plain tests alike.', PLATFORMS),
  banImports(['shared/client/**'], 'The first load carries no zod, and no platform.', [
    ...PLATFORMS,
    '**/frames.ts',
  ]),
);
