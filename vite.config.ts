import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { textPlugins } from './bin/text/vite-plugins.js';
import { fewChunks } from './bin/bundle/chunks.js';
import { inclusiveRanges } from './bin/bundle/lower-css.js';
import { TARGETS } from './bin/bundle/oldest-browsers.js';

export default defineConfig({
  plugins: [textPlugins(), sveltekit(), fewChunks()],
  css: { postcss: { plugins: [inclusiveRanges] } },
  build: {
    // Naming the browsers would rewrite every private field, which they all have, for 3 kB of the first load.
    // tests/cli/bundle.test.ts refuses the few parts of ES2022 that they lack.
    target: 'es2022',
    cssTarget: TARGETS,
  },
});
