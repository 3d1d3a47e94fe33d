// Rooms, links and paper know a pack's challenges by their English. Only what is shown is translated.
import { language } from '#app/lib/text/formats.ts';
import { isTileSet } from '#shared/games/challenge-bingo/packs/tile-sets.ts';

type Translations = Record<string, string>;

/** Made by the build, from bin/text/pack-loader.template. */
const LOADERS = import.meta.glob<{ translationsInto: (language: string) => Promise<Translations> }>(
  '/.svelte-kit/text/pack_*.loader.js',
);

const NONE: Translations = {};
const asked: Record<string, Promise<unknown>> = {};
let loaded: Record<string, Translations> = $state.raw({});

/** Undefined until they arrive. If they cannot, the game goes on in English. */
function translationsOf(pack: string): Translations | undefined {
  const area = isTileSet(pack) ? 'scrabble' : pack.replaceAll('-', '_');
  const load = LOADERS[`/.svelte-kit/text/pack_${area}.loader.js`];
  if (!load || language === 'en') return NONE;
  asked[area] ??= load()
    .then(({ translationsInto }) => translationsInto(language))
    .catch(() => NONE)
    .then((translations) => (loaded = { ...loaded, [area]: translations }));
  return loaded[area];
}

/** Asking fetches the pack's words. */
export function isReadable(pack: string): boolean {
  return translationsOf(pack) !== undefined;
}

/** Anything but a built-in pack, such as `own`, stays as it was typed. Empty until the pack is readable. */
export function translate(challenge: string, pack: string): string {
  const translations = translationsOf(pack);
  if (!translations) return '';
  return Object.hasOwn(translations, challenge) ? (translations[challenge] ?? challenge) : challenge;
}
