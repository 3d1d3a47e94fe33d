import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import staticAdapter from '@sveltejs/adapter-static';

const PAGE = 'build/index.html';
const [, earlyDial] = /<script>(.*?)<\/script>/s.exec(
  readFileSync(`${import.meta.dirname}/app/app.html`, 'utf8'),
);
const adapter = staticAdapter({ fallback: 'index.html' });

/**
 * One page serves every address, so SvelteKit only asks for a route's files once it is running.
 * Naming those of the join form in the page saves an invite that round trip.
 */
async function adapt(builder) {
  await adapter.adapt(builder);
  const manifest = JSON.parse(readFileSync(`${builder.getClientDirectory()}/.vite/manifest.json`, 'utf8'));
  const [key, door] = Object.entries(manifest).find(([, { name }]) => name === 'door');
  const isAtHand = (imported) => imported === key || door.imports.includes(imported);
  const routes = Object.values(manifest).filter(({ isEntry, imports }) => isEntry && imports.every(isAtHand));
  const page = readFileSync(PAGE, 'utf8');
  const links = [door.file, ...door.css, ...routes.map(({ file }) => file)]
    .filter((file) => !page.includes(file))
    .map((file) => `<link href="/${file}" rel="${file.endsWith('.css') ? 'stylesheet' : 'modulepreload'}">`);
  writeFileSync(PAGE, page.replace('</head>', `${links.join('')}</head>`));
}

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true, warningFilter: ({ filename }) => !filename?.includes('.svelte-kit') },
  kit: {
    adapter: { ...adapter, adapt },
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
