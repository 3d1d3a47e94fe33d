import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

/**
 * Each group takes the modules it names and all that they import, unless an earlier one has. Left to itself
 * the bundler makes dozens of small files, which compress badly and queue up on a slow network.
 */
const groups = [
  { name: 'shell', test: /optimized\/app\.js|runtime\/client\/entry\.js|routes\/\+(layout|error)/ },
  // The rest of what an invite needs to reach the join form.
  { name: 'door', test: /routes\/game\/\[code\]\/\+/ },
  // With the parts that games share, or a bingo would have to fetch them from poker's file.
  {
    name: 'room',
    test: /lib\/.*\/(Room|AddPlayer|PersonRow|SendButton|SteadyButton|Toggle|close-menu|remove-player)\./,
  },
  { name: 'poker', test: /app\/games\/poker\/screens\.ts/ },
];

export default defineConfig({
  plugins: [
    sveltekit(),
    {
      name: 'few-files',
      apply: (config) => !config.build?.ssr,
      outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
    },
  ],
});
