/** Long enough for a slow phone to have drawn the screen. Safari has no `requestIdleCallback`. */
const LEISURE_MS = 500;

/** Whether the app's files come from the service worker's cache, and not from the network. */
export function isCached(): boolean {
  return Boolean(navigator.serviceWorker?.controller);
}

const started: Promise<unknown>[] = [];

/** Starts loading at once, for what may be wanted next but must not hold up what is wanted now. */
export function alongside<Value>(load: () => Promise<Value>): () => Promise<Value> {
  const loadOnce = once(load);
  started.push(loadOnce().catch(() => undefined));
  return loadOnce;
}

/** Resolves once all that was started alongside has arrived or failed. */
export const arrivals = (): Promise<unknown> => Promise.all(started);

/**
 * Loads what is not needed yet, and may fail unnoticed. From the cache it waits until the screen is drawn.
 * From the network it starts at once, before the wifi can drop.
 */
export function atLeisure(load: () => Promise<unknown>): void {
  const start = (): void => void load().catch(() => undefined);
  if (isCached()) setTimeout(start, LEISURE_MS);
  else start();
}

/** Asks again only after a failure. Even importing a module that has arrived lets an empty frame be drawn. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}
