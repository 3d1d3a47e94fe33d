import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import staticAdapter from '@sveltejs/adapter-static';

const [, earlyDial] = /<script>(.*?)<\/script>/s.exec(
  readFileSync(`${import.meta.dirname}/app/app.html`, 'utf8'),
);

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true, warningFilter: ({ filename }) => !filename?.includes('.svelte-kit') },
  kit: {
    adapter: staticAdapter({ fallback: 'index.html' }),
    files: { src: 'app' },
    paths: { relative: false },
    serviceWorker: { register: false, files: (file) => !/^(_|previews\/)/.test(file) },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', `sha256-${hash('sha256', earlyDial, 'base64')}`],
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
