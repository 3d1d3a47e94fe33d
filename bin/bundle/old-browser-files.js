import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { lowerCss } from './lower-css.js';
import { TARGETS } from './oldest-browsers.js';

/**
 * Writes the script and the stylesheet that app.html gives to an older browser, and to no other.
 * @param {string} folder The finished build.
 */
export async function writeOldBrowserFiles(folder) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      target: TARGETS,
      outDir: join(folder, '_app'),
      emptyOutDir: false,
      rolldownOptions: {
        input: 'app/old-browsers/index.ts',
        output: { format: 'iife', entryFileNames: 'old.js' },
      },
    },
  });

  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const assets = join(folder, '_app/immutable/assets');
  const sheets = readdirSync(assets)
    .filter((name) => name.endsWith('.css'))
    // The page's own come first, as they do in a newer browser.
    .sort((a, b) => Number(page.includes(b)) - Number(page.includes(a)))
    .map((name) => join(assets, name));
  const css = ['app/old-browsers/defaults.css', ...sheets].map((path) => readFileSync(path, 'utf8')).join('');
  writeFileSync(join(folder, '_app/old.css'), lowerCss(css));
}
