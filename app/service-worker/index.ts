import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { version } from '$service-worker';
import { inOneLanguage, translationsOf } from './languages.ts';

/** bin/bundle/precache.js lists the files, each with the hash that its contents must have. */
declare const self: ServiceWorkerGlobalScope & { FILES: Record<'all' | 'old', PrecacheEntry[]> };

const CACHE = `tableside-${version}`;
/** A tab that is still playing on an older version goes on needing that version's chunks. */
const VERSIONS_KEPT = 3;
/** Any other address is the app's to answer. */
const NOT_PAGES = [/^\/(api|parties)\//, /^[^?]*\./];

const precache = new PrecacheController({ cacheName: CACHE });
precache.addToCacheList(inOneLanguage(self.FILES.all, navigator.languages));
if (location.search === '?old') precache.addToCacheList(self.FILES.old);

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, 1 - VERSIONS_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function inAnyLanguage(path: string): Promise<Response> {
  const cached = await Promise.all(
    translationsOf(path, self.FILES.all).map(({ url }) => precache.matchPrecache(url)),
  );
  return cached.find(Boolean) ?? Response.error();
}

self.addEventListener('install', (event) => void precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('message', (event) => {
  if ((event.data as { type?: string }).type === 'SKIP_WAITING') void self.skipWaiting();
});

registerRoute(new NavigationRoute(precache.createHandlerBoundToURL('/'), { denylist: NOT_PAGES }));
registerRoute(new PrecacheRoute(precache));
registerRoute(
  ({ url }) => url.pathname.startsWith('/_app/immutable/'),
  async ({ request, url }) =>
    (await caches.match(request.url)) ?? fetch(request).catch(() => inAnyLanguage(url.pathname)),
);
