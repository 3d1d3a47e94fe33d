import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import staticAdapter from '@sveltejs/adapter-static';
import { inlineStyles } from './bin/bundle/inline-styles.js';
import { preloadEarly } from './bin/bundle/preloads.js';
import { writeOldBrowserFiles } from './bin/bundle/old-browser-files.js';
import { listFilesToPrecache } from './bin/bundle/precache.js';

// A browser hashes a script with plain line feeds, whatever the checkout has.
const page = readFileSync(`${import.meta.dirname}/app/app.html`, 'utf8').replaceAll('\r\n', '\n');
const inlineScripts = [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script]) => script);

/** @type {import('@sveltejs/kit').Adapter} */
const adapter = {
  name: 'adapter-static',
  async adapt(builder) {
    await staticAdapter({ fallback: 'index.html' }).adapt(builder);
    await writeOldBrowserFiles('build');
    inlineStyles('build');
    preloadEarly('build');
    listFilesToPrecache('build');
  },
};

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true, warningFilter: ({ filename }) => !filename?.includes('.svelte-kit') },
  kit: {
    adapter,
    files: { src: 'app' },
    paths: { relative: false },
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        // Before 15.4, Safari does not count a site's own sockets as `self`.
        'connect-src': ['self', 'ws:', 'wss:'],
        'script-src': [
          'self',
          ...inlineScripts.map((script) => `sha256-${hash('sha256', script, 'base64')}`),
        ],
        'style-src': ['self'],
        // SvelteKit's own route announcer is styled inline.
        'style-src-attr': ['unsafe-inline'],
        'img-src': ['self', 'data:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['self'],
      },
    },
  },
};
