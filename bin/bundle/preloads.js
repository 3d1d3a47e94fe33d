import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const MANIFEST = '.svelte-kit/output/client/.vite/manifest.json';
const PRELOADS = /<link href="[^"]+" rel="modulepreload">/g;
const GAME_FILES = /(<script id="game-files"[^>]*>)[^<]*/;
const GAME_IN_PLAY = /^(?!room-)(.+)-play$/;

/**
 * The files of these chunks in chunks.js, with all that they import and their words.
 * @param {import('vite').Manifest} manifest
 * @param {string[]} names
 * @param {string} language
 */
export function filesOf(manifest, names, language) {
  /** @type {(chunk?: import('vite').ManifestChunk) => string[]} */
  const filesFor = (chunk) => {
    if (!chunk) return [];
    const { file, css = [], imports = [], dynamicImports = [] } = chunk;
    const words = dynamicImports.filter((key) => key.endsWith(`.${language}.compiled.js`));
    return [...[...imports, ...words].flatMap((key) => filesFor(manifest[key])), file, ...css];
  };
  return new Set(
    names.flatMap((wanted) => filesFor(Object.values(manifest).find(({ name }) => name === wanted))),
  );
}

/** The files that show each game in play, beyond the first load. */
function gameFiles() {
  /** @type {import('vite').Manifest} */
  const manifest = JSON.parse(readFileSync(MANIFEST, 'utf8'));
  const had = filesOf(manifest, ['shell'], 'en');
  const games = Object.values(manifest).flatMap(({ name = '' }) => GAME_IN_PLAY.exec(name)?.[1] ?? []);
  return Object.fromEntries(
    games.map((game) => {
      const files = filesOf(manifest, ['room', game, 'room-play', `${game}-play`], 'en');
      return [game, [...files].filter((file) => !had.has(file)).map((file) => `/${file}`)];
    }),
  );
}

/**
 * Has the page ask for the app before its own script waits on storage. It also tells that script the files of each
 * game, which the app would find only in three more rounds of requests.
 * @param {string} folder The finished build.
 */
export function preloadEarly(folder) {
  const path = join(folder, 'index.html');
  const page = readFileSync(path, 'utf8');
  // The router has its own copy of each first route.
  const links = page.match(PRELOADS)?.filter((link) => !link.includes('/nodes/')) ?? [];
  const early = `${links.join('')}$1${JSON.stringify(gameFiles())}`;
  writeFileSync(path, page.replace(PRELOADS, '').replace(GAME_FILES, early));
}
