import { readdirSync } from 'node:fs';

/**
 * As the page's `lang` gives them. The first is the language of the source, and of a phone that asks for none of
 * the others.
 */
export const LANGUAGE_TAGS = ['en', 'es', 'de', 'fr', 'pt-BR'];

/** As catalogues are named. A phone from any region gets its language. */
export const LANGUAGES = LANGUAGE_TAGS.map((tag) => tag.replace(/-.*/, ''));

/** @typedef {{ name: string, folder: string, include: string[], ignore?: string[], isPack?: boolean }} Area */

const CODE = '*.{svelte,ts}';

/** What it takes to show the join form. */
const FIRST_SCREENS = [
  `app/games/${CODE}`,
  'app/routes/+*.{svelte,ts}',
  `app/routes/game/**/${CODE}`,
  `app/lib/{phone,room/state}/**/${CODE}`,
  'app/lib/ui/{Install,LoadFailed,NameField,Page}.svelte',
  'app/lib/room/join/!(ClaimStatus|Locked|Reclaim|UseHostKey).{svelte,ts}',
  'app/lib/room/frame/ConnectionBar.svelte',
  'shared/protocol/words.ts',
];

/** What is opened from a room, or is not in one, so that a lobby need not wait for these words. */
const ROOM_SHEETS = [
  `app/lib/{finale,local,quota,room/display,room/join,room/menu}/**/${CODE}`,
  'app/lib/room/people/!(AddPlayer|Approvals|HostKeyOffer|PersonRow|StandIn|remove-player).{svelte,ts}',
  `app/routes/**/${CODE}`,
];

/** What a plain hand of poker does not show, so that its table need not wait for these words. */
const POKER_SHEETS = [
  `app/games/poker/{ledger,menu,night,open-pot,player,results,season,tournament,undo,variants}/${CODE}`,
  'app/games/poker/{forms/*,*/*Sheet,seating/SeatOrder,setup/{HouseRules,SettingsForm,Setup}}.svelte',
  'shared/games/poker/{bank,ledger,night,open-pot,season,seating,table,tournament}/words.ts',
];

/** Editing lists, and cards with no room, which a lobby does not show. */
const LISTS_AND_CARDS = ['app/games/challenge-bingo/{cards,lists/screens}/**/*.svelte'];

/** The files of each built-in pack of challenges. */
const PACKS = {
  scrabble: 'scrabble{,-tiles}',
  'board-game-night': 'board-game-night',
  'road-trip': 'road-trip',
  'film-night': 'film-night',
  party: 'house-party',
  office: 'office',
};

/** Home and practice, which no game in play needs. */
const HOME = [
  'app/routes/{Home,JoinWithCode,OpenFile,RecentRooms,Wordmark}.svelte',
  `app/routes/{home,practice}/${CODE}`,
  `app/{lib,games/*}/practice/${CODE}`,
];

/** What is read by someone who may not have their language yet. */
export const PAGE = {
  name: 'page',
  folder: 'app/catalogues/page',
  include: ['app/app.html', `app/lib/language/${CODE}`],
};

const games = readdirSync('app/games', { withFileTypes: true }).filter((entry) => entry.isDirectory());

/**
 * An area has one catalogue for each language, in its `folder`. A phone fetches it with the area's code.
 * @type {Area[]}
 */
export const AREAS = [
  PAGE,
  { name: 'shell', folder: 'app/catalogues/shell', include: FIRST_SCREENS },
  {
    name: 'room',
    folder: 'app/catalogues/room',
    include: [`app/lib/**/${CODE}`, 'shared/*/words.ts'],
    ignore: [...FIRST_SCREENS, ...PAGE.include, ...HOME, ...ROOM_SHEETS],
  },
  {
    name: 'room_sheets',
    folder: 'app/catalogues/sheets',
    include: ROOM_SHEETS,
    ignore: [...FIRST_SCREENS, ...HOME],
  },
  { name: 'home', folder: 'app/catalogues/home', include: HOME },
  ...games.map(({ name }) => ({
    name: name.replaceAll('-', '_'),
    folder: `app/games/${name}/catalogues`,
    include: [`app/games/${name}/**/${CODE}`, `shared/games/${name}/**/words.ts`],
    ignore: [...POKER_SHEETS, ...LISTS_AND_CARDS, ...HOME],
  })),
  { name: 'poker_sheets', folder: 'app/games/poker/catalogues/sheets', include: POKER_SHEETS },
  { name: 'lists_and_cards', folder: 'app/games/challenge-bingo/catalogues/lists', include: LISTS_AND_CARDS },
  ...Object.entries(PACKS).map(([id, files]) => ({
    name: `pack_${id.replaceAll('-', '_')}`,
    folder: `app/games/challenge-bingo/catalogues/${id}`,
    include: [`shared/games/challenge-bingo/packs/${files}.ts`],
    isPack: true,
  })),
];
