import compat from 'eslint-plugin-compat';
import es from 'eslint-plugin-es-x';
import { OLDEST } from '../bundle/oldest-browsers.js';
import { supportedCss } from './supported-css.js';

/** Supplied by app/old-browsers. */
const POLYFILLED = [
  ...['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'].map(
    (name) => `Array.${name}`,
  ),
  ...['String.at', 'Object.hasOwn', 'structuredClone', 'AbortSignal.timeout'],
  ...['Intl.Segmenter', 'Intl.supportedValuesOf'],
];
/** Plain http lacks most of these too, so the app checks for each. */
const OPTIONAL = ['wakeLock', 'vibrate', 'userActivation', 'share', 'canShare', 'locks', 'storage'];

/** The rule reads the file's text, so ESLint needs no tree. */
const noTree = {
  meta: { name: 'no-tree' },
  parse: () => ({
    type: 'Program',
    body: [],
    tokens: [],
    comments: [],
    range: [0, 0],
    loc: { start: { line: 1, column: 0 }, end: { line: 1, column: 0 } },
  }),
};

/** Refuses what the oldest browsers lack. Newer methods are refused by `lib` in tsconfig.json. */
export const oldBrowsers = [
  {
    files: ['{app,shared}/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts', 'app/old-browsers/**'],
    plugins: { compat, 'es-x': es },
    settings: {
      browsers: Object.entries(OLDEST).map(([browser, version]) => `${browser} >= ${version}`),
      polyfills: [...POLYFILLED, ...OPTIONAL.map((name) => `navigator.${name}`)],
    },
    rules: {
      ...es.configs['flat/restrict-to-es2023'].rules,
      'es-x/no-class-static-block': 'error',
      'es-x/no-private-in': 'error',
      'es-x/no-regexp-d-flag': 'error',
      'es-x/no-regexp-lookbehind-assertions': 'error',
      'compat/compat': 'error',
    },
  },
  { files: ['app/**/*.css'], languageOptions: { parser: noTree } },
  {
    files: ['app/**/*.{css,svelte}'],
    plugins: { own: { rules: { 'supported-css': supportedCss } } },
    rules: { 'own/supported-css': 'error' },
  },
];
