import { adapter as forComponents } from '@wuchale/svelte';
import { defineConfig } from 'wuchale';
import { adapter as forModules } from 'wuchale/adapter-vanilla';
import { AREAS, LANGUAGES } from './bin/text/areas.js';
import { cataloguesIn } from './bin/text/catalogue-files.js';
import { isMessage } from './bin/text/is-message.js';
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
 * A pack's code keeps its English, by which rooms and printed cards know a challenge. A phone looks that up.
 * @type {Partial<import('wuchale').Adapter>}
 */
const FOR_PACKS = {
  defaultLoaderPath: 'bin/text/pack-loader.template',
  transform: async (source) => ({ ...(await everyString.transform(source)), output: () => ({}) }),
};

/**
 * @param {import('./bin/text/areas.js').Area} area
 * @returns {import('wuchale').Adapter}
 */
const adapterFor = ({ folder, include, ignore = [], isPack }) => ({
  ...modules,
  files: { include, ignore: [...ignore, '**/*.{test,d}.ts'] },
  storage: cataloguesIn(folder),
  defaultLoaderPath: 'bin/text/loader.template',
  transform: async (source) => (source.filename.endsWith('.svelte') ? components : modules).transform(source),
  ...(isPack && FOR_PACKS),
});

export default defineConfig({
  locales: [...LANGUAGES, STRETCHED],
  localesDir: '.svelte-kit/text',
  adapters: Object.fromEntries(AREAS.map((area) => [area.name, adapterFor(area)])),
  // Or it would send untranslated messages to a model, given a key in the environment.
  ai: null,
  logLevel: 'warn',
});
