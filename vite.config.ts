import { readFileSync } from 'node:fs';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, type Plugin } from 'vite';

/** Home, a game, and the layouts and error page around them. */
const FIRST_ROUTES = /routes\/(game\/\[code\]\/)?\+/;

/**
 * Each group takes the modules it names and all that they import, unless an earlier one has. Left to itself
 * the bundler makes dozens of small files, which compress badly and are slow to fetch, even from the cache.
 */
const groups = [
  // All that it takes to reach the join form, and the two parts that every later screen has.
  { name: 'shell', test: /optimized\/app\.js|client\/entry\.js|\?first$|ui\/(Icon|Sheet)\./ },
  // With the parts that games share, or a bingo would have to fetch them from poker's file.
  {
    name: 'room',
    test: /lib\/.*\/(Room|AddPlayer|PersonRow|SendButton|SteadyButton|Toggle|close-menu|remove-player)\./,
  },
  { name: 'bingo', test: /app\/games\/bingo\// },
  { name: 'poker', test: /app\/games\/poker\/screens\.ts/ },
];

const fewFiles: Plugin = {
  name: 'few-files',
  enforce: 'pre',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
  // SvelteKit insists on a file for each route. The router is given copies, which can go in the shell.
  async resolveId(source, importer) {
    const route = /^\.\/nodes\/\d+$/.test(source) && (await this.resolve(source, importer));
    return route && FIRST_ROUTES.test(readFileSync(route.id, 'utf8')) ? `${route.id}?first` : null;
  },
};

export default defineConfig({ plugins: [sveltekit(), fewFiles] });
