import { hash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { normalizePath } from 'vite';
import { STRETCHED } from '../text/stretch.js';

const NEVER_CACHED = /^\/(_headers|_redirects|_app\/version\.json|service-worker\.js|previews\/.*)$/;

/**
 * Tells the service worker what to cache. The hashes keep out a page that a proxy sends in a file's place.
 * @param {string} folder The finished build.
 */
export function listFilesToPrecache(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => {
      const file = join(parentPath, name);
      const url = `/${normalizePath(relative(folder, file))}`.replace(/^\/index\.html$/, '/');
      const digest = hash('sha256', readFileSync(file), 'base64');
      // A file with a revision is fetched afresh, but kept where a static route would not find it.
      // The page needs none, since the browser always asks whether its copy is current.
      const revision = url === '/' || url.startsWith('/_app/immutable/') ? null : digest;
      return { url, revision, integrity: `sha256-${digest}` };
    })
    .filter(({ url }) => !NEVER_CACHED.test(url) && !url.includes(`/${STRETCHED}/`));
  const files = Object.groupBy(entries, ({ url }) => (url.startsWith('/_app/old.') ? 'old' : 'all'));
  const worker = join(folder, 'service-worker.js');
  writeFileSync(worker, `self.FILES=${JSON.stringify(files)};${readFileSync(worker, 'utf8')}`);
}
