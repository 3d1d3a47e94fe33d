import { readFileSync } from 'node:fs';
import { normalizePath } from 'vite';

const ROUTE = /\/app\/routes\//;
/** Home, a game, and the layouts and error page around them. */
const FIRST_ROUTE = /\/app\/routes\/(game\/\[code\]\/)?\+/;
const ROOM = /\/app\/lib\/room\/frame\/Room\.svelte$/;
const BANNERS = /\/app\/lib\/room\/frame\/Banners\.svelte$/;
const SCREENS = /\/app\/games\/([^/]+)\/screens\.ts$/;
const PLAY = /\/app\/games\/([^/]+)\/(?:play\/)?Play\.svelte$/;
const RESULT = /\/app\/games\/bingo\/Result\.svelte$/;
const PARTY = /\/app\/games\/challenge-bingo\/party\//;
const POKER_SHEET = /\/app\/games\/poker\/(sheets\.ts|(ledger|menu|play|seating|undo)\/\w+\.svelte)$/;
const POKER_NIGHT = /\/app\/games\/poker\/(results|season|tournament|variants)\/\w+\.svelte$/;
const COPY = '?first';

/** @typedef {import('vite').Rolldown.ChunkingContext} Graph */

/**
 * Whether this module is in such a folder, and one like `entry` imports it, however indirectly.
 * @param {string} id
 * @param {Graph} graph
 * @param {string} folder
 * @param {RegExp} entry
 */
function isUsedBy(id, graph, folder, entry) {
  const users = new Set(normalizePath(id).includes(folder) ? [id] : []);
  for (const user of users) {
    if (entry.test(normalizePath(user))) return true;
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return false;
}

/**
 * SvelteKit's own entries, as opposed to the one that it makes for each route.
 * @param {string} id
 * @param {Graph} graph
 */
function startsApp(id, graph) {
  const module = graph.getModuleInfo(id);
  return module?.isEntry && !module.importedIds.some((imported) => ROUTE.test(normalizePath(imported)));
}

/**
 * The styles of the files `bingo` and `room-play` are too few to be worth two more requests.
 * @param {string} id
 * @param {Graph} graph
 */
function isSharedStyle(id, graph) {
  const isUsedInPlay = (/** @type {string} */ folder) =>
    [SCREENS, PLAY, BANNERS].some((user) => isUsedBy(id, graph, folder, user));
  return id.endsWith('.css') && ['/app/lib/', '/games/bingo/'].some(isUsedInPlay);
}

/** @typedef {(id: string, graph: Graph) => string | null | undefined} Namer */

/** @type {(name: string, modules: RegExp) => Namer} */
const fileFor = (name, modules) => (id) => (modules.test(normalizePath(id)) ? name : null);

/** @type {(name: string, folder: string, users: RegExp[]) => Namer} What those modules use of that folder. */
const fileForUsed = (name, folder, users) => (id, graph) =>
  users.some((user) => isUsedBy(id, graph, folder, user)) ? name : null;

/**
 * Each names the file that a module goes in, with all that it imports, unless an earlier one has.
 * @type {Record<string, Namer>}
 */
const FILES = {
  // All that it takes to reach the join form.
  shell: (id, graph) => (id.endsWith(COPY) || startsApp(id, graph) ? 'shell' : null),
  // With the parts that games share, or a bingo would have to fetch them from poker's file.
  room: (id, graph) =>
    ROOM.test(normalizePath(id)) || isUsedBy(id, graph, '/app/lib/', SCREENS) || isSharedStyle(id, graph)
      ? 'room'
      : null,
  bingo: fileForUsed('bingo', '/games/bingo/', [SCREENS, PLAY]),
  games: (id) => SCREENS.exec(normalizePath(id))?.[1],
  // What a lobby does not wait for.
  roomPlay: (id, graph) =>
    BANNERS.test(normalizePath(id)) || isUsedBy(id, graph, '/app/lib/', PLAY) ? 'room-play' : null,
  play: (id) => PLAY.exec(normalizePath(id))?.[1]?.concat('-play'),

  // The rest, likeliest first. Libraries and rules go ahead, or whatever else needs them would fetch screens too.
  fflate: fileFor('fflate', /\/node_modules\/fflate\//),
  csv: fileFor('csv', /\/(node_modules\/papaparse\/|app\/lib\/csv\.ts$)/),
  partyRules: fileForUsed('party-rules', '/shared/', [PARTY]),
  pokerRules: fileForUsed('poker-rules', '/shared/', [POKER_SHEET, POKER_NIGHT]),
  home: fileFor('home', /\/app\/(routes\/(Home|home\/\w+|create\/\+page)|lib\/ui\/InstallSheet)\.svelte$/),
  menu: fileFor('menu', /\/app\/lib\/(room\/(join|menu|people)|quota)\/\w+\.svelte$/),
  extras: fileForUsed('extras', '/app/lib/', [RESULT, PARTY, POKER_SHEET, POKER_NIGHT]),
  bingoResult: fileFor('bingo-result', RESULT),
  display: fileFor('display', /\/app\/lib\/room\/display\//),
  party: fileFor('party', PARTY),
  pokerSetUp: fileFor('poker-setup', /\/app\/games\/poker\/setup\/\w+\.svelte$/),
  pokerSheets: fileFor('poker-sheets', POKER_SHEET),
  pokerNight: fileFor('poker-night', POKER_NIGHT),
};
const groups = Object.entries(FILES).map(([debugName, name]) => ({ debugName, name }));

/**
 * Left to itself the bundler makes hundreds of small files, which compress badly and are slow to fetch, even from
 * the cache. tests/browser/first-load.spec.ts fails if a new SvelteKit or Vite undoes this.
 * @returns {import('vite').Plugin}
 */
export function fewChunks() {
  /** @type {string[]} */
  let entries = [];
  return {
    name: 'few-chunks',
    enforce: 'pre',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    buildStart({ input }) {
      entries = Object.values(input).map(normalizePath);
    },
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
    // A route is an entry, so it has a file to itself: one more round trip. The router gets a copy in the shell.
    async resolveId(source, importer, { kind }) {
      const target = kind === 'dynamic-import' && (await this.resolve(source, importer));
      if (!target || !entries.includes(normalizePath(target.id))) return null;
      return FIRST_ROUTE.test(readFileSync(target.id, 'utf8')) ? target.id + COPY : null;
    },
  };
}
