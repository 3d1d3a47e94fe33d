import { adapter as forComponents } from '@wuchale/svelte';
import { defineConfig } from 'wuchale';
import { adapter as forModules } from 'wuchale/adapter-vanilla';
import { AREAS, LANGUAGES } from './bin/text/areas.js';
import { cataloguesIn } from './bin/text/catalogue-files.js';
import { isMessage } from './bin/text/is-message.js';
import { messagesInPage } from './bin/text/page-words.js';
import { STRETCHED } from './bin/text/stretch.js';

/** @type {import('wuchale').HeuristicFunc} */
const heuristic = (message) => isMessage(message) && 'message';

const modules = forModules({ loader: 'custom', heuristic });
const components = forComponents({
  loader: 'custom',
  heuristic,
  // A page keeps its language until it is reloaded, so a component looks its catalogue up once.
  runtime: { useReactive: false },
});

const everyString = forModules({ loader: 'custom', heuristic: () => 'message' });

/**
 * Takes every string, and leaves the code as it is. A pack keeps its English, by which rooms and printed cards
 * know a challenge, and a phone looks that up. So does app.html.
 * @type {import('wuchale').Adapter['transform']}
 */
const extractOnly = async (source) => ({ ...(await everyString.transform(source)), output: () => ({}) });

/** @type {import('wuchale').Adapter['transform']} */
async function transform(source) {
  const { filename, content } = source;
  if (filename.endsWith('.html'))
    return extractOnly({ ...source, content: JSON.stringify(messagesInPage(content)) });
  return (filename.endsWith('.svelte') ? components : modules).transform(source);
}

/**
 * @param {import('./bin/text/areas.js').Area} area
 * @returns {import('wuchale').Adapter}
 */
const adapterFor = ({ folder, include, ignore = [], isPack }) => ({
  ...modules,
  files: { include, ignore: [...ignore, '**/*.{test,d}.ts'] },
  storage: cataloguesIn(folder),
  defaultLoaderPath: `bin/text/${isPack ? 'pack-loader' : 'loader'}.template`,
  transform: isPack ? extractOnly : transform,
});

export default defineConfig({
  locales: [...LANGUAGES, STRETCHED],
  localesDir: '.svelte-kit/text',
  adapters: Object.fromEntries(AREAS.map((area) => [area.name, adapterFor(area)])),
  // Or it would send untranslated messages to a model, given a key in the environment.
  ai: null,
  logLevel: 'warn',
});
