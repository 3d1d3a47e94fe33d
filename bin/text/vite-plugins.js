import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { wuchale } from 'wuchale/vite';
import { AREAS, LANGUAGE_TAGS } from './areas.js';
import { pageWords } from './page-words.js';
import { STRETCHED } from './stretch.js';

const DYNAMIC_IMPORT = /\bimport\(\s*["'][^"']+["']\s*\)/g;
const COMPILED_CATALOGUE = /(\w+)\.(\w+)\.compiled\.js$/;
const HYPHENATION_PATTERNS = /node_modules[/\\]hyphen[/\\](\w+)[/\\]index\.js$/;

/** @type {import('vite').Plugin} */
const waitForWords = {
  name: 'wait-for-words',
  enforce: 'post',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: {
      id: { exclude: [/node_modules/, /\.svelte-kit\/text\//, /text\/catalogues\.ts/] },
      code: 'import(',
    },
    handler: (code) => ({
      code: `${code.replace(DYNAMIC_IMPORT, 'waitForWords($&)')}
        import { withWords as waitForWords } from '#app/lib/text/catalogues.ts';`,
      map: null,
    }),
  },
};

/**
 * Gives catalogues and hyphenation patterns addresses that say their language, for `app.html` to preload by and
 * the service worker to choose by.
 * @returns {import('vite').Plugin}
 */
function nameCatalogues() {
  const files = globSync(AREAS.map(({ folder }) => `${folder}/*.po`)).sort();
  const version = hash('sha256', files.map((file) => readFileSync(file, 'utf8')).join()).slice(0, 8);
  const folder = `_app/immutable/text/${version}`;
  process.env.PUBLIC_CATALOGUES = `/${folder}`;
  process.env.PUBLIC_LANGUAGES = [...LANGUAGE_TAGS, STRETCHED].join(' ');
  process.env.PUBLIC_PAGE_WORDS = pageWords();
  return {
    name: 'name-catalogues',
    applyToEnvironment: ({ name }) => name === 'client',
    outputOptions: (options) => ({
      ...options,
      chunkFileNames({ facadeModuleId }) {
        const [, hyphenated] = HYPHENATION_PATTERNS.exec(facadeModuleId ?? '') ?? [];
        if (hyphenated) return `${folder}/${hyphenated}/hyphens.[hash].js`;
        const [, area, language] = COMPILED_CATALOGUE.exec(facadeModuleId ?? '') ?? [];
        return area ? `${folder}/${language}/${area}.js` : String(options.chunkFileNames);
      },
    }),
  };
}

/** Takes the words out of the code, and has each phone fetch them in its own language. */
export const textPlugins = () => [wuchale(), waitForWords, nameCatalogues()];
