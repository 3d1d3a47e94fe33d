import type { Workbox } from 'workbox-window';
import { dev } from '$app/environment';

/** Registers the service worker, and holds a new version back until it is asked for. */
class Updates {
  ready = $state(false);
  /** The page is about to reload on purpose, so nothing should ask "Leave game?". */
  applying = false;
  #workbox: Workbox | null = null;

  async start(): Promise<void> {
    if (dev || !navigator.serviceWorker) return;
    const { Workbox } = await import('workbox-window');
    this.#workbox = new Workbox('/service-worker.js');
    this.#workbox.addEventListener('waiting', () => (this.ready = true));
    this.#workbox.addEventListener('controlling', ({ isUpdate }) => {
      // When another tab updated, this one plays on: its own version stays in the cache.
      if (this.applying) location.reload();
      else if (isUpdate) this.ready = true;
    });
    await this.#workbox.register();
  }

  /** An installed app can stay open for weeks without the navigation that would check for it. */
  async check(): Promise<void> {
    await this.#workbox?.update().catch(() => undefined);
  }

  async apply(): Promise<void> {
    this.applying = true;
    if (!this.ready) await this.check();
    const registration = this.#workbox && (await navigator.serviceWorker.getRegistration());
    const next = registration?.waiting ?? registration?.installing;
    if (next) next.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  }
}

export const updates = new Updates();
