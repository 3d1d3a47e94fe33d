// Only the language in use is kept. A worker cannot read the saved choice, so each page tells it.
import type { PrecacheEntry } from 'workbox-precaching';
import { firstOffered, languageOf, translationsOf } from './languages.ts';

/** Not a file: a note in each version's cache, for the next version to read as it installs. */
const IN_USE = '/language-in-use';

export async function languageInUse(files: PrecacheEntry[]): Promise<string> {
  const notes = await Promise.all(
    (await caches.keys()).map((cacheName) => caches.match(IN_USE, { cacheName })),
  );
  const newest = (await notes.reverse().find(Boolean)?.text()) ?? '';
  return firstOffered(files, [newest, ...navigator.languages]);
}

/** Fetches whatever is missing of a language: all of it, or none. */
export async function keepLanguage(
  language: string,
  files: PrecacheEntry[],
  cacheName: string,
): Promise<void> {
  const cache = await caches.open(cacheName);
  const wanted = files.filter((file) => languageOf(file) === language);
  const kept = await Promise.all(wanted.map(({ url }) => cache.match(url)));
  const missing = wanted.filter((_, index) => !kept[index]);
  await cache.addAll(missing.map(({ url, integrity = '' }) => new Request(url, { integrity })));
  await cache.put(IN_USE, new Response(language));
}

export async function inAnyLanguage(path: string, files: PrecacheEntry[]): Promise<Response> {
  const cached = await Promise.all(translationsOf(path, files).map(({ url }) => caches.match(url)));
  return cached.find(Boolean) ?? Response.error();
}
