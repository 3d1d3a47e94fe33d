import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { version } from '$service-worker';
import { inAnyLanguage, keepLanguage, languageInUse } from './catalogues.ts';
import { languageOf } from './languages.ts';

/** bin/bundle/precache.js lists the files, each with the hash that its contents must have. */
declare const self: ServiceWorkerGlobalScope & { FILES: Record<'all' | 'old', PrecacheEntry[]> };

const CACHE = `tableside-${version}`;
/** A tab that is still playing on an older version goes on needing that version's chunks. */
const VERSIONS_KEPT = 3;
/** Any other address is the app's to answer. */
const NOT_PAGES = [/^\/(api|parties)\//, /^[^?]*\./];

type RoutingEvent = ExtendableEvent & { addRoutes?(routes: object[]): Promise<void> };

const precache = new PrecacheController({ cacheName: CACHE });
precache.addToCacheList(self.FILES.all.filter((file) => !languageOf(file)));
if (location.search === '?old') precache.addToCacheList(self.FILES.old);

const keep = (language: string): Promise<void> => keepLanguage(language, self.FILES.all, CACHE);

/** Lets the browser take these from the caches, or else the network, without starting this worker. */
async function addStaticRoutes(event: RoutingEvent, language: string): Promise<void> {
  const folders = ['assets', 'chunks', 'entry', 'nodes', `text/*/${language}`];
  await event.addRoutes?.([
    {
      condition: { urlPattern: { pathname: '/', search: '' }, requestMode: 'navigate' },
      source: { cacheName: CACHE },
    },
    ...folders.map((folder) => ({
      condition: { urlPattern: `/_app/immutable/${folder}/*` },
      source: 'cache',
    })),
  ]);
}

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, 1 - VERSIONS_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener('install', (event) => {
  void precache.install(event);
  // Static routes only save time, so a browser that refuses them still installs.
  event.waitUntil(
    languageInUse(self.FILES.all).then((language) =>
      Promise.all([keep(language), addStaticRoutes(event, language).catch(() => undefined)]),
    ),
  );
});
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('message', (event) => {
  const { type, language = '' } = event.data as { type?: string; language?: string };
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type !== 'KEEP_LANGUAGE') return;
  const answer = (isKept: boolean) => () => event.ports[0]?.postMessage(isKept);
  event.waitUntil(keep(language).then(answer(true), answer(false)));
});

registerRoute(new NavigationRoute(precache.createHandlerBoundToURL('/'), { denylist: NOT_PAGES }));
registerRoute(
  ({ url }) => url.pathname.startsWith('/_app/immutable/'),
  async ({ request, url }) =>
    (await caches.match(request.url)) ??
    fetch(request).catch(() => inAnyLanguage(url.pathname, self.FILES.all)),
);
registerRoute(new PrecacheRoute(precache));
