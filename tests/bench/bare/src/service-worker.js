import { build } from '$service-worker';

self.oninstall = (event) =>
  event.waitUntil(caches.open('bare').then((cache) => cache.addAll(['/', ...build])));
self.onactivate = (event) => event.waitUntil(self.clients.claim());
self.onfetch = (event) =>
  event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));
