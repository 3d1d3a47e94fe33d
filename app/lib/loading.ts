/** Long enough for a slow phone to have drawn the screen. Safari has no `requestIdleCallback`. */
const LEISURE_MS = 500;

/** Starts a download that is not needed yet, once it cannot hold up the screen. It may fail unnoticed. */
export function atLeisure(load: () => Promise<unknown>): void {
  setTimeout(() => void load().catch(() => undefined), LEISURE_MS);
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
