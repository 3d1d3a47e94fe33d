import type { PrecacheEntry } from 'workbox-precaching';

const CATALOGUE = /^(.*\/text\/\w+\/)(\w+)(\/.*)$/;

const languageOf = ({ url }: PrecacheEntry): string | undefined => CATALOGUE.exec(url)?.[2];

/** Leaves out the catalogues of all languages but the one that `app.html` chooses. */
export function inOneLanguage(files: PrecacheEntry[], asked: readonly string[]): PrecacheEntry[] {
  const offered = files.map(languageOf);
  const chosen = asked.map((tag) => tag.replace(/-.*/, '')).find((tag) => offered.includes(tag)) ?? 'en';
  return files.filter((file) => (languageOf(file) ?? chosen) === chosen);
}

/** The same catalogue in every language, for a phone that has changed its language while offline. */
export function translationsOf(path: string, files: PrecacheEntry[]): PrecacheEntry[] {
  const withoutLanguage = (url: string): string => url.replace(CATALOGUE, '$1$3');
  return files.filter(({ url }) => withoutLanguage(url) === withoutLanguage(path));
}
