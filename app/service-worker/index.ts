import { build, files, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

const CACHE = `tableside-${version}`;
/** A tab that is still playing on an older version goes on needing that version's chunks. */
const VERSIONS_KEPT = 3;
const SHELL = '/';
const APP_PAGE = /^\/($|game\/|create$|play$)/;

async function precache(): Promise<void> {
  await (await caches.open(CACHE)).addAll([SHELL, ...build, ...files]);
}

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, 1 - VERSIONS_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function cachedOrFetched(path: string, request: Request): Promise<Response> {
  return (await caches.match(path, { cacheName: CACHE })) ?? (await caches.match(path)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(precache()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('message', (event) => {
  if ((event.data as { type?: string }).type === 'SKIP_WAITING') void self.skipWaiting();
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET' || pathname.startsWith('/api/')) return;
  const isPage = request.mode === 'navigate' && APP_PAGE.test(pathname);
  event.respondWith(cachedOrFetched(isPage ? SHELL : pathname, request));
});
