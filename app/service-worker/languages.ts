import type { PrecacheEntry } from 'workbox-precaching';

const CATALOGUE = /^(.*\/text\/\w+\/)(\w+)(\/.*)$/;

/** Undefined for a file that is not a catalogue. */
export const languageOf = ({ url }: PrecacheEntry): string | undefined => CATALOGUE.exec(url)?.[2];

/** The first of these that the build has, as `app.html` chooses. */
export function firstOffered(files: PrecacheEntry[], asked: readonly string[]): string {
  const offered = files.map(languageOf);
  return asked.map((tag) => tag.replace(/-.*/, '')).find((tag) => offered.includes(tag)) ?? 'en';
}

/** The same catalogue in every language, for a phone whose own language changed while it was offline. */
export function translationsOf(path: string, files: PrecacheEntry[]): PrecacheEntry[] {
  const withoutLanguage = (url: string): string => url.replace(CATALOGUE, '$1$3');
  return files.filter(({ url }) => withoutLanguage(url) === withoutLanguage(path));
}
