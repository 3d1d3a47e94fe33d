import type { Workbox } from 'workbox-window';
import { dev } from '$app/environment';
import { updated } from '$app/state';
import { isCached, once } from '#app/lib/loading.ts';
import { language } from '#app/lib/text/formats.ts';
import { MINUTE_MS } from '#shared/protocol/limits.ts';

/** Filling the cache must not compete with what the first screen is fetching. */
const REGISTER_AFTER_MS = 500;
const CHECK_EVERY_MS = 10 * MINUTE_MS;

/** Registers the service worker, and holds a new version back until it is asked for. */
class Updates {
  ready = $state(false);
  /** The page is about to reload on purpose, so nothing should ask "Leave game?". */
  applying = false;

  readonly #register = once(async (): Promise<Workbox | null> => {
    if (dev || !navigator.serviceWorker) return null;
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox(`/service-worker.js${window.isOldBrowser ? '?old' : ''}`);
    workbox.addEventListener('waiting', () => (this.ready = true));
    // When another tab updated, this one plays on: its own version stays in the cache.
    workbox.addEventListener('controlling', ({ isUpdate }) => (this.ready ||= Boolean(isUpdate)));
    await workbox.register();
    void workbox.messageSW({ type: 'KEEP_LANGUAGE', language });
    return workbox;
  });

  /** Where the browser refuses a service worker, the app works without one. */
  start(): void {
    setTimeout(() => this.#register().catch(() => undefined), REGISTER_AFTER_MS);
    setInterval(() => this.check(), CHECK_EVERY_MS);
  }

  /** An installed app can stay open for weeks without the navigation that would check for it. */
  async check(): Promise<void> {
    // With no service worker, a reload is all that it takes to get the version that the server has.
    if (!isCached() && (await updated.check())) this.ready = true;
    await this.#register()
      .then((workbox) => workbox?.update())
      .catch(() => undefined);
  }

  async apply(): Promise<void> {
    this.applying = true;
    if (!this.ready) await this.check();
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
    const next = registration?.waiting ?? registration?.installing;
    if (!next) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    next.postMessage({ type: 'SKIP_WAITING' });
  }
}

export const updates = new Updates();
